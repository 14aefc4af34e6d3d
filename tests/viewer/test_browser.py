"""The page, in Chromium and in Firefox."""

import numpy as np
import pytest
from onnx import helper

from rewriter import formats
from rewriter.compiler.library import builtin_library
from rewriter.runtime.profile import Profile
from rewriter.tools.viewer.history import History
from rewriter.tools.viewer.measurements import Measurements, TrialRow
from rewriter.tools.viewer.page import render_page
from tests.viewer.support import (
    HOSTILE,
    RULES,
    chain,
    layered,
    looping,
    two_engines,
    two_rewrites,
    view,
    write_model,
    written,
)

PHONE = (390, 760)


@pytest.fixture
def two(tmp_path):
    return view(tmp_path / "out.html", *two_rewrites(tmp_path))


@pytest.fixture
def layers(tmp_path):
    return view(tmp_path / "out.html", layered(tmp_path), "--no-rewrite")


def is_within(inner, outer):
    across = outer["left"] <= inner["left"] and inner["right"] <= outer["right"]
    return across and outer["top"] <= inner["top"] and inner["bottom"] <= outer["bottom"]


def test_the_page_opens_on_a_summary(visit, tmp_path):
    graph = """g (float[2] x) => (float[2] y) {
        a = Exp(x)  b = Exp(x)  c = Neg(b)  d = Neg(c)  y = Div(a, d) }"""
    (tmp_path / "rules.yaml").write_text(RULES)
    page = visit(
        view(tmp_path / "out.html", written(tmp_path, graph), "--only", tmp_path / "rules.yaml")
    )
    assert page.texts(".tile b") == ["5 ops", "2 ops"]
    assert sorted(page.texts("#fired tbody tr")) == [
        "drop-negations1Markup such as </script><b>this</b> is only text.",
        "merge-duplicates built in1Keeps one of two equal constants, or of two ops that compute"
        " the same.",
    ]
    page.click("#fired .link", "merge-duplicates")
    assert "Keeps one of two" in page.text("#rule")
    assert page.texts(".step b") == ["merge-duplicates"]


def test_measurements_colour_ops_and_list_choices(visit, tmp_path):
    library = builtin_library()
    model = formats.load(
        write_model(tmp_path / "m.onnx", chain(["Exp", "Sin", "Cos"])), library.ops
    )
    history = History(model, library)
    times = [{"op0": 0.009, "op1": 0.001}.get(op.label, 0) for op in model.walk()]
    choices = [TrialRow("int8 <b>", True, 0.25, "kl 0.0012"), TrialRow("half", False, -0.1, "kl 1")]
    history.measurements = Measurements(
        "By hand.", {}, [Profile([0.01, 0.012, 0.02], times)], choices
    )
    (tmp_path / "out.html").write_text(render_page(history, "m"), encoding="utf-8")
    page = visit(tmp_path / "out.html")
    assert page.texts(".tile b") == ["3 ops", "12 ms"]
    assert page.texts("#choices td") == [
        *("int8 <b>", "yes", "+25.0%", "kl 0.0012"),
        *("half", "no", "-10.0%", "kl 1"),
    ]
    page.click(".tile")
    assert len({page.fill_of(page.box(f"op{at}")) for at in range(3)}) == 3
    page.click("#overview .link", "op0")
    assert page.text("#details .time") == "9 ms, 90.0% of the time"


def test_stepping_shows_each_rewrite_beside_its_rule(visit, two):
    page = visit(two)
    page.press("RIGHT")
    assert page.text("#position") == "1 of 2"
    assert page.texts("#before .removed .title") == ["Neg", "Neg"]
    assert page.texts("#after .reused .title") == ["x"]
    assert page.text("#rule pre") == "".join(line[2:] + "\n" for line in RULES.splitlines()[2:6])
    assert "rules.yaml:3" in page.text("#rule")

    page.press("RIGHT", "RIGHT")
    assert (page.text("#rule h2"), page.text("#position")) == ("absolute-square", "2 of 2")
    assert page.texts("#before .removed .title") == ["Abs", "Mul"]
    assert page.texts("#after .created .title") == ["Mul"]
    page.click("#previous")
    assert page.text("#position") == "1 of 2"

    page.search("magnitude abs")
    assert page.texts(".step b") == ["absolute-square"]
    page.search("nothing of the kind")
    assert page.texts("#rule, #pair") == []


def test_a_step_names_the_users_that_it_does_not_draw(visit, tmp_path):
    graph = """g (float[2] x) => (float[2] y, float[2] far) {
        a = Neg(x)  b = Neg(a)  y = Exp(b)  far = Sin(x) }"""
    page = visit(view(tmp_path / "out.html", written(tmp_path, graph)), "#step=1")
    page.click(page.box("x", "#before"))
    assert "1 user outside this stepSin far" in page.text("#details")


def test_details_lead_to_neighbours_and_to_the_rewrite(visit, two):
    page = visit(two, "#tab=1")
    page.click(page.box("last"))
    assert page.text(".selected .caption") == "f32[N,4]"
    assert all(text in page.text("#details") for text in ("onnx.Softmax", "axis0", "float32[N, 4]"))
    page.click("#details .rows .link", "d")
    assert page.text("#details .name") == "square"
    page.click("#details .link", "Removed by rewrite 2, absolute-square")
    assert page.text("#position") == "2 of 2"


def test_a_weight_shows_its_values_range_mean_and_histogram(visit, tmp_path):
    nodes = [helper.make_node("MatMul", ["x", "w"], ["y"], "product")]
    weight = np.arange(16, dtype="float32").reshape(4, 4)
    model = write_model(tmp_path / "m.onnx", nodes, [("w", weight)])
    page = visit(view(tmp_path / "out.html", model), "#tab=1")
    page.click(page.box("product"))
    assert page.texts(".weight code") == ["[0, 1, 2, 3, 4, 5, …]", "0 to 15, mean 7.5"]
    assert page.bounds(page.find(".weight path"))["height"] > 20


def test_a_loop_is_a_frame_with_declared_shapes(visit, tmp_path):
    page = visit(view(tmp_path / "out.html", looping(tmp_path), "--no-rewrite"), "#tab=1")
    loop = page.bounds(page.find(".frame rect"))
    assert [is_within(page.bounds(page.box(name)), loop) for name in ("w", "bias")] == [True, False]
    page.click(page.box("t"))
    assert page.text(".selected .caption") == "f32[K,4] declared"


def test_scopes_fold_and_unfold(visit, layers):
    page = visit(layers, "#tab=1")
    page.press("f")
    assert page.texts(".folded .title") == [f"layer.{at}" for at in range(12)]
    assert set(page.texts(".folded .caption")) == {"6 ops"}
    corner = page.bounds(page.box("net/layer.3"))
    page.actions().double_click(page.box("net/layer.3")).perform()
    assert page.box("net/layer.3/mix")
    assert page.bounds(page.box("net/layer.3"))["top"] == pytest.approx(corner["top"], abs=1)
    page.click(page.find(".selected .toggle"))
    assert not page.box("net/layer.3/mix")

    page.search("layer.7/out/exp tanh")
    assert page.texts(".found .title") == ["layer.7"]
    page.press("ENTER")
    assert is_within(
        page.bounds(page.box("/net/layer.7/out/Tanh")), page.bounds(page.find("#whole"))
    )
    page.click("#folds button", "Unfold all")
    page.press("f")
    assert "layer.5" in page.texts(".labels text")


def test_the_minimap_follows_and_moves_the_view(visit, layers):
    page = visit(layers, "#tab=1")
    page.click("#folds button", "Unfold all")
    whole, start = (page.bounds(page.find(f"#whole .{name}")) for name in ("minimap", "window"))
    assert start["top"] - whole["top"] < 3 and start["height"] < whole["height"] / 3
    page.actions().move_to_element_with_offset(
        page.find("#whole .minimap"), 0, 110
    ).click().perform()
    assert page.box("/net/layer.11/out/Add") and not page.box("x")
    assert whole["bottom"] - page.bounds(page.find("#whole .window"))["bottom"] < 3


def test_dragging_pans_and_keys_zoom(visit, two):
    page = visit(two, "#tab=1")
    start = page.bounds(page.box("last"))
    page.actions().drag_and_drop_by_offset(page.box("last"), 100, 40).perform()
    moved = page.bounds(page.box("last"))
    assert (moved["x"] - start["x"], moved["y"] - start["y"]) == pytest.approx((100, 40), abs=1)
    page.press("+")
    assert page.bounds(page.box("last"))["width"] == pytest.approx(1.4 * start["width"], abs=1)
    page.press("f")
    assert page.bounds(page.box("last")) == pytest.approx(start, abs=1)


def test_ops_outside_an_engine_are_listed_and_coloured_by_reason(visit, tmp_path):
    graph = """g (float[4] x, int64[1] k) => (float[N] y) {
        a = Relu(x)  b = Tanh(a)  c = Sigmoid(b)  d = Hardmax(c)
        e = Hardmax(d)  y = Slice(e, k, k) }"""
    page = visit(
        view(tmp_path / "out.html", written(tmp_path, graph), "--no-rewrite", "--to", "trt")
    )
    page.click("#tabs button", "Lowered to trt")
    page.press("f")
    assert page.texts(".reason b") == ["2 Hardmax", "1 Slice"]
    first, second, other = (page.fill_of(page.box(name)) for name in "dey")
    assert first == second != other
    assert page.texts("#whole .input .title").count("x") == 2
    page.click(".reason summary", "Slice")
    page.click(".reason .link", "Slice")
    assert "it needs a constant 'starts'" in page.text("#details .remark")
    assert "input 'k'" in page.text("#details .evidence")
    assert page.text("#details pre").startswith("slice-to-trt:")


def test_partitions_have_colours_of_their_own(visit, tmp_path):
    page = visit(view(tmp_path / "out.html", *two_engines(tmp_path)), "#tab=3")
    page.press("f")
    page.run("document.querySelector('#colour-by').focus()")
    page.press("DOWN")
    assert len(page.texts("#overview .swatch")) == 2
    fills = [page.fill_of(page.box(f"op{at}")) for at in (0, 1, 2, 4, 5)]
    assert [fills.count(fill) for fill in fills] == [3, 3, 3, 2, 2]


def test_the_address_holds_the_place_and_back_returns(visit, two):
    page = visit(two)
    page.click("#tabs button", "Original")
    page.click(page.box("square"))
    selected = page.place
    page.click("#details .link", "Removed by")
    page.click(page.box("magnitude", "#before"))
    in_step = page.place
    page.browser.back()
    assert (page.place, page.text("#details")) == ("#step=2", "")
    page.browser.back()
    assert (page.place, page.text("#details .name")) == (selected, "square")
    page.browser.back()
    page.browser.back()
    assert page.texts(".tile b") == ["5 ops", "2 ops"]
    page.browser.forward()
    assert page.text("#overview h2") == "Original"
    assert visit(two, in_step).text("#before .selected .title") == "Abs"
    assert visit(two, "#tab=length&step=-1&op=map").texts(".tile")


def test_search_finds_names_as_people_type_them(visit, tmp_path):
    names = ["لایه\u200cها", "出力\u3000層", "Exp_like", "plain"]  # noqa: RUF001
    model = write_model(tmp_path / "m.onnx", chain(["Sin", "Cos", "Tanh", "Exp"], names))
    page = visit(view(tmp_path / "out.html", model))
    typed = [*names[:2], names[0].replace("\u200c", ""), "出力 層", "  eXP ", "PLAIN"]
    for text, name in zip(typed, [*names[:2] * 2, "plain", "plain"], strict=True):
        page.search(text)
        page.press("ENTER")
        assert page.text("#details .name") == name
    page.press("s")
    assert (page.text("#found"), page.text("#details")) == ("0 found", "")


def test_a_link_is_readable_on_a_phone_and_refits(visit, two):
    page = visit(two, "#step=2", PHONE)
    screen = {"left": 0, "top": 0, "right": PHONE[0], "bottom": PHONE[1]}
    for selector in ("#search", "#next", "#rule h2", "#before .removed", "#after .created"):
        assert is_within(page.bounds(page.find(selector)), screen), selector
    assert page.bounds(page.find("#before .removed .title"))["height"] >= 10
    for place, stage in (("#step=2", "#before"), ("#tab=1", "#whole")):
        page = visit(two, place)
        page.resize(700, 720)
        drawn, room = (page.bounds(page.find(stage + part)) for part in (" .nodes", ""))
        assert page.box("x", stage) and is_within(drawn, room)


def test_markup_in_names_stays_text(visit, tmp_path):
    nodes = chain(["Exp", "Neg", "Neg", "Tanh", "Sin", "Cos"], HOSTILE)
    model = write_model(tmp_path / "<b>&'.onnx", nodes, shape=(HOSTILE[0], 4))
    page = visit(view(tmp_path / "out.html", model), "#tab=1")
    assert page.text("h1") == model.name
    for name in HOSTILE:
        page.click(page.box(name))
        assert page.text("#details .name") == name
    page.press("RIGHT")
    assert page.texts(".step small") == [HOSTILE[2]]
    assert page.run("return [window.broken, document.scripts.length, document.images.length]") == [
        None,
        2,
        0,
    ]


def test_a_large_graph_in_a_notebook_is_the_page_in_a_frame(visit, tmp_path):
    path = write_model(tmp_path / "m.onnx", chain(["Exp"] * 80))
    model, cell = formats.load(path, builtin_library().ops), tmp_path / "cell.html"
    cell.write_text(f'<meta charset="utf-8">{model._repr_mimebundle_()["text/html"]}', "utf-8")
    page = visit(cell)
    page.browser.switch_to.frame(0)
    page.click(page.find(".node.op rect"))
    assert page.text("#details h2") == "onnx.Exp"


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
    assert "5,000 ops" in page.text("#overview")
    page.click("#folds button", "Unfold all")
    page.search("d987 tanh")
    page.press("ENTER")
    assert page.box("d987") and len(page.texts("#whole .node")) < 100
    page.press("ESCAPE", "f")
    assert 0 < len(page.texts("#whole .far path")) < 10
    page.press("2", "END")
    assert page.text("#position") == "1000 of 1000"
    assert page.texts("#before .removed .title") == ["Neg", "Neg"]
