"""One browser and one server for each test process, and a fresh visitor for each test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.server import serving

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1280, "height": 800}},
}
# A service worker would answer in place of the network, and has tests of its own.
USUAL = {"reduced_motion": "reduce", "service_workers": "block"}
PATIENCE_MS = 30_000  # A busy machine is not a fault.
THROW_ON_CSP_VIOLATION = """
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def site():
    """The address of a running server, with no final slash."""
    with serving() as server:
        yield server.url


@pytest.fixture
def visitor(browser):
    """Call it for a blank page in a fresh context: `visitor("phone", color_scheme="dark")`.

    An uncaught error or a breach of the security policy in any of its tabs fails the test.
    """
    contexts, errors = [], []

    def arrive(screen="laptop", **options):
        context = browser.new_context(**{**USUAL, **SCREENS[screen], **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(THROW_ON_CSP_VIOLATION)
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        return context.new_page()

    yield arrive
    for context in contexts:
        context.close()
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
