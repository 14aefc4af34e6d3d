import pytest

from benchmarks.viewer import find_browser, launch


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the test extra")
    program = find_browser()
    if program is None:
        pytest.skip("no chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield launch(driver, program)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if the page reports an error or asks for anything more."""
    page = browser.new_page(viewport={"width": 1400, "height": 900}, offline=True)
    problems, requests, opened = [], [], []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requests.append(request.url))

    def open_file(path, fragment=""):
        opened.append(path.as_uri())
        page.goto(path.as_uri() + fragment)
        return page

    yield open_file
    page.close()
    assert problems == []
    assert [url.partition("#")[0] for url in requests] == opened
