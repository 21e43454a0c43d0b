"""What only the static site does, or a server that hands out the engine. All of it needs Node."""

import pytest

from tests.browser.conftest import SAVE_DATA
from tests.support.static_site import static_site


@pytest.fixture
def files():
    """A static host of the test's own."""
    with static_site() as host:
        yield host


@pytest.fixture
def frugal(visitor):
    """A phone that asks to save data, so the engine is fetched only when it is needed."""
    page = visitor("phone")
    page.add_init_script(SAVE_DATA)
    page.on("console", lambda said: print(said.text))  # where the engine tells why it failed
    return page


@pytest.fixture
def regular(visitor):
    """A browser that lets the game keep itself."""
    return visitor(service_workers="allow")
