"""No test may meet anything of an earlier one, though they share a context."""

from dataclasses import replace

import pytest

from tests.browser.visitors import Visitors
from tests.support.hosts import PLAIN
from tests.support.static_site import static_site

pytestmark = pytest.mark.server_only
LEAVE_TRACES = """async () => {
  localStorage.now = sessionStorage.now = window.name = document.cookie = "a=1";
  addEventListener("pagehide", () => (localStorage.atTheEnd = 1));
  setInterval(() => (localStorage.always = Math.random()));
  await caches.open("a");
  await new Promise((done) => (indexedDB.open("a").onsuccess = done));
  await new Promise((done) => navigator.locks.request("a", () => new Promise(() => done())));
}"""
TRACES = """async () => [
  localStorage.length, sessionStorage.length, window.name, document.cookie, history.length,
  await caches.keys(), await indexedDB.databases(), await navigator.locks.query(), window.version,
]"""
FILES = {"index.html": b"<script src=a.js></script>", "a.js": b"version = 1"}


def test_a_context_is_lent_again_only_as_new(browser):
    visitors = Visitors(browser)
    with static_site(FILES, manner=replace(PLAIN, cache_control="max-age=600")) as host:
        first = visitors.lend({})
        first.goto(f"{host.url}/")
        *new, _ = first.evaluate(TRACES)
        first.evaluate(LEAVE_TRACES)
        assert visitors.take_back() == []

        host.publish(FILES | {"a.js": b"version = 2"})
        second = visitors.lend({})
        second.goto(f"{host.url}/")
        assert second.context is first.context
        assert second.evaluate(TRACES) == [*new, 2]
        second.clock.set_fixed_time(0)
        visitors.take_back()

        third = visitors.lend({})
        assert third.evaluate("Date.now()") > 0
        with third.expect_event("pageerror"):
            third.evaluate("setTimeout(() => { throw new Error('thrown') })")
        assert ["thrown" in error for error in visitors.take_back()] == [True]
