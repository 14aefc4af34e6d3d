"""The page, in a real browser."""

from itertools import pairwise

import pytest
from onnx import helper

from rewriter import formats
from rewriter.compiler.library import builtin_library
from tests.viewer.support import (
    HOSTILE,
    RULES,
    branching,
    chain,
    two_engines,
    two_rewrites,
    view,
    write_model,
)

expect = pytest.importorskip("playwright.sync_api", reason="needs the test extra").expect


def box(page, name):
    return page.locator("#whole .node").filter(has=page.locator(f"title:text-is('{name}')"))


def test_stepping_shows_each_rewrite_beside_its_rule(visit, tmp_path):
    page = visit(view(tmp_path / "out.html", *two_rewrites(tmp_path)))
    page.keyboard.press("ArrowRight")
    expect(page.locator("#position")).to_have_text("1 of 2")
    expect(page.locator("#before .removed .title")).to_have_text(["Neg", "Neg"])
    expect(page.locator("#after .reused .title")).to_have_text(["x"])
    source = "".join(line[2:] + "\n" for line in RULES.splitlines()[2:6])
    assert page.locator("#rule pre").text_content() == source
    expect(page.locator("#rule")).to_contain_text("rules.yaml:3")

    page.keyboard.press("ArrowRight")
    expect(page.locator("#rule h2")).to_have_text("absolute-square")
    expect(page.locator("#before .removed .title")).to_have_text(["Mul", "Abs"])
    expect(page.locator("#after .created .title")).to_have_text(["Mul"])
    page.keyboard.press("ArrowRight")
    expect(page.locator("#position")).to_have_text("2 of 2")
    page.click("#previous")
    expect(page.locator("#position")).to_have_text("1 of 2")

    page.fill("#search", "magnitude abs")
    expect(page.locator(".step:visible b")).to_have_text(["absolute-square"])
    page.fill("#search", "")
    page.select_option("#rule-filter", label="drop-negations (1)")
    expect(page.locator(".step:visible b")).to_have_text(["drop-negations"])


def test_details_lead_to_neighbours_and_to_the_rewrite(visit, tmp_path):
    page = visit(view(tmp_path / "out.html", *two_rewrites(tmp_path)), "#tab=1")
    expect(box(page, "last").locator(".caption")).to_have_text("f32[N,4]")
    box(page, "last").click()
    details = page.locator("#details")
    for text in ("onnx.Softmax", "axis0", "float32[N, 4]"):
        expect(details).to_contain_text(text)
    details.get_by_role("button", name="d", exact=True).click()
    expect(page.locator("#whole .node.selected title")).to_have_text("square")
    details.get_by_text("Removed by rewrite 2, absolute-square").click()
    expect(page.locator("#position")).to_have_text("2 of 2")


def test_dragging_pans_and_keys_zoom(visit, tmp_path):
    page = visit(view(tmp_path / "out.html", *two_rewrites(tmp_path)))

    def place():
        page.evaluate("new Promise(requestAnimationFrame)")
        return box(page, "last").locator("rect").bounding_box()

    start = place()
    page.mouse.move(50, 300)
    page.mouse.down()
    page.mouse.move(150, 340)
    page.mouse.up()
    assert (place()["x"] - start["x"], place()["y"] - start["y"]) == pytest.approx((100, 40), abs=1)
    page.keyboard.press("+")
    assert place()["width"] == pytest.approx(1.4 * start["width"], abs=1)
    page.keyboard.press("f")
    assert place() == pytest.approx(start, abs=1)


def test_markup_in_names_stays_text(visit, tmp_path):
    nodes = chain(["Exp", "Neg", "Neg", "Tanh", "Sin", "Cos"], HOSTILE)
    model = write_model(tmp_path / "<b>&'.onnx", nodes, shape=(HOSTILE[0], 4))
    page = visit(view(tmp_path / "out.html", model), "#tab=1")
    expect(page.locator("h1")).to_have_text(model.name)
    for name in HOSTILE:
        page.fill("#search", name)
        page.keyboard.press("Enter")
        # The first hit may be the input, whose type holds the first name.
        if name == HOSTILE[0]:
            page.keyboard.press("Enter")
        assert page.locator("#details .name").text_content() == name
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    assert page.locator(".step small").all_text_contents() == [HOSTILE[2]]
    assert page.evaluate("window.broken") is None
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 0)


def test_partitions_have_colours_of_their_own(visit, tmp_path):
    page = visit(view(tmp_path / "out.html", *two_engines(tmp_path)))
    page.keyboard.press("f")
    expect(page.locator("#whole .frame")).to_have_count(2)
    expect(page.locator("#summary .swatch")).to_have_count(2)
    layers = page.locator("#whole .node", has_text="trt.Activation").locator("rect")
    fills = layers.evaluate_all("boxes => boxes.map(box => getComputedStyle(box).fill)")
    assert sorted(map(fills.count, set(fills))) == [3, 3]
    page.locator("#whole .node", has_text="Mystery").click()
    expect(page.locator("#details .remark")).to_contain_text("Not lowered")


def test_regions_are_frames_around_their_ops(visit, tmp_path):
    page = visit(view(tmp_path / "out.html", branching(tmp_path), "--no-rewrite"))
    nested = [box(page, name).bounding_box() for name in ("choice", "then_branch", "yes1")]
    expect(page.locator(".node.found")).to_have_count(0)
    for outer, inner in pairwise(nested):
        for start, size in (("x", "width"), ("y", "height")):
            assert outer[start] < inner[start] < outer[start] + outer[size] - inner[size]


def test_a_large_graph_in_a_notebook_is_the_page_in_a_frame(visit, tmp_path):
    model = formats.load(
        write_model(tmp_path / "m.onnx", chain(["Exp"] * 80)), builtin_library().ops
    )
    cell = tmp_path / "cell.html"
    cell.write_text(f'<meta charset="utf-8">{model._repr_mimebundle_()["text/html"]}')
    frame = visit(cell).frame_locator("iframe")
    frame.locator(".node.op").first.click()
    expect(frame.locator("#details h2")).to_have_text("onnx.Exp")


@pytest.mark.slow
def test_five_thousand_ops_keep_the_document_small(visit, tmp_path):
    nodes, last = [], "x"
    for block in range(1000):
        a, b, c, d, e = (f"{part}{block}" for part in "abcde")
        nodes += [
            helper.make_node("Neg", [last], [a], a),
            helper.make_node("Neg", [a], [b], b),
            helper.make_node("Mul", [b, "x"], [c], c),
            helper.make_node("Tanh", [c], [d], d),
            helper.make_node("Add", [d, last], ["y" if block == 999 else e], e),
        ]
        last = e
    output = view(tmp_path / "out.html", write_model(tmp_path / "large.onnx", nodes))
    assert output.stat().st_size < 3_000_000
    page = visit(output, "#tab=1")
    expect(page.locator("#summary")).to_contain_text("5,000 ops")
    page.fill("#search", "d987 tanh")
    page.keyboard.press("Enter")
    expect(box(page, "d987")).to_be_in_viewport()
    assert page.locator("#whole .node").count() < 100
    page.keyboard.press("Escape")
    page.keyboard.press("f")
    expect(page.locator("#whole svg")).to_have_class("distant")
    assert page.locator("#whole .far path").count() < 10
    page.keyboard.press("2")
    page.keyboard.press("End")
    expect(page.locator("#position")).to_have_text("1000 of 1000")
    expect(page.locator("#before .removed title")).to_have_text(["b999", "a999"])
