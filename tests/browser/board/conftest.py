"""These tests are many and short, so they share a page for each screen and deal a fresh board."""

import pytest

from tests.browser.board.table import Table
from tests.browser.conftest import SCREENS, THROW_ON_CSP_VIOLATION
from tests.browser.visitors import PATIENCE_MS


@pytest.fixture(scope="session")
def tables(browser):
    opened = {}
    yield opened
    for table in opened.values():
        table.page.context.close()


@pytest.fixture
def table_on(request, browser, site, tables):
    errors, used = [], []

    def note(error):
        errors.append(error.stack or str(error))

    def sit(screen):
        if screen not in tables:
            context = browser.new_context(**SCREENS[screen])
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(THROW_ON_CSP_VIOLATION)
            tables[screen] = Table(context.new_page(), site)
        page = tables[screen].page
        page.emulate_media(color_scheme="light", reduced_motion="reduce")
        page.on("pageerror", note)
        used.append(screen)
        return tables[screen].deal()

    failures = request.session.testsfailed
    yield sit
    for screen in used:
        tables[screen].page.remove_listener("pageerror", note)
        if request.session.testsfailed > failures:  # It may have left a finger down.
            tables.pop(screen).page.context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def table(table_on):
    """An upright phone, with a mouse, a pen and a keyboard to hand."""
    return table_on("phone")


@pytest.fixture(params=["mouse", "pen", "finger"])
def hand(request, table):
    return getattr(table, request.param)
