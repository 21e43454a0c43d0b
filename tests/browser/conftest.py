"""One browser and one host for each test process, and a fresh visitor for each test.

The host is a server, or with `--site static` the static site. A test of what only a server has is
marked `server_only`; one that differs in a detail asks the fixture `has_server`.
"""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.engine import OVERHEAR
from tests.browser.visitors import ONE_RENDERER, PATIENCE_MS, Visitors
from tests.support import chromium
from tests.support.server import serving
from tests.support.static_site import static_site

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 800}},
}
# A service worker would answer in place of the network, and has tests of its own.
USUAL = {"reduced_motion": "reduce", "service_workers": "block"}
THROW_ON_CSP_VIOLATION = """
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""
# Or else every test would pay for starting the engine, whether it needs it or not.
SAVE_DATA = "Object.defineProperty(navigator.connection ?? {}, 'saveData', { value: true })"
# So none starts by itself. A page that has a verdict to fill in then behaves as if one had.
WANT_VERDICTS = """new MutationObserver(async (_, observer) => {
  if (!document.querySelector(":root:not([data-embed]) :is(.late, .pack)")) return;
  observer.disconnect();
  const path = new URL("app/client/platform/engine-state.js", location);
  (await import(path)).engineAtHand.set(true);
}).observe(document, { subtree: true, childList: true })"""
# Optimising the engine's WebAssembly nearly doubles the cost of its start, and pays only later.
LATE_OPTIMISING = "--js-flags=--wasm-tiering-budget=2000000000"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright, LATE_OPTIMISING, ONE_RENDERER, thrifty=True)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def has_server(pytestconfig):
    return pytestconfig.getoption("site") == "server"


@pytest.fixture(scope="session")
def host(has_server):
    with serving() if has_server else static_site() as running:
        yield running


@pytest.fixture(scope="session")
def site(host):
    """The game's address, with no final slash."""
    return host.url


@pytest.fixture(scope="session")
def visitors(browser):
    return Visitors(browser)


@pytest.fixture
def visitor(visitors, has_server, request):
    """Call it for a newcomer's blank page: `visitor("phone", color_scheme="dark")`.

    An uncaught error or a breach of the security policy in any of its tabs fails the test.
    So does a request for a file that the static site does not have.
    """
    scripts = [THROW_ON_CSP_VIOLATION + OVERHEAR]
    if not has_server:
        scripts.append(SAVE_DATA)
        if request.path.parent.name == "game":
            scripts.append(WANT_VERDICTS)

    def arrive(screen="laptop", **unusual):
        options = USUAL | SCREENS[screen] | unusual
        return visitors.lend(options, scripts, all_there=not has_server, once=bool(unusual))

    failures = request.session.testsfailed
    yield arrive
    errors = visitors.take_back(failed=request.session.testsfailed > failures)
    assert not errors, "\n".join(errors)


@pytest.fixture
def laptop(visitor):
    return visitor("laptop")


@pytest.fixture
def phone(visitor):
    return visitor("phone")


@pytest.fixture
def sideways(visitor):
    return visitor("sideways")
