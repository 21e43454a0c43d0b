"""The whole game through the nginx example of docs/hosting.md."""

import ssl
import time

import httpx
import pytest
from playwright.sync_api import expect
from websockets import InvalidStatus

from castlewall.formats import own_json
from tests.browser.charts import Chart
from tests.browser.player import button, expect_board, finish
from tests.support.contests import COURT, WELL, Visitor, wall_of
from tests.support.hands import Mouse
from tests.support.live import Connection, Seated, share, wall
from tests.support.nginx import nginx
from tests.support.server import serving

pytestmark = pytest.mark.slow

ANY_CERTIFICATE = ssl._create_unverified_context()


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with serving() as server, nginx(server, tmp_path_factory.mktemp("nginx")) as running:
        yield running


def client(address="127.0.0.1", **options):
    transport = httpx.HTTPTransport(verify=False, local_address=address)
    return httpx.Client(transport=transport, timeout=60, trust_env=False, **options)


def test_browsers_set_a_record_and_share_a_board(proxy, visitor):
    ann, bob = (visitor(ignore_https_errors=True) for _ in range(2))
    chart = Chart()
    chart.open(ann, proxy.url)
    chart.win(ann)
    expect(finish(ann)).to_contain_text("A new record")
    assert [cookie["secure"] for cookie in ann.context.cookies()] == [True]

    code = share(proxy, own_json.from_json(chart.puzzle))
    for page in (ann, bob):
        page.goto(f"{proxy.url}/#/together/{code}")
    button(bob, "Join").click()  # he could still be ranked on that chart
    for page in (ann, bob):
        expect_board(page, chart.puzzle)
    expect(finish(ann)).to_be_hidden()
    Mouse(bob).build(chart.loop)
    expect(finish(ann)).to_be_visible()


def test_a_contest_is_run(proxy):
    with Visitor(proxy) as host, Visitor(proxy, host.hosting().code) as ann:
        path = f"/app/live/contest/{host.code}"
        with Connection(proxy, path, ssl=ANY_CERTIFICATE, origin=proxy.url) as screen:
            assert screen.next("contest")["state"]["phase"] == "waiting"
            ann.do("join", name="Ann")
            host.do("start")
            for number, board in enumerate((WELL, COURT), 1):
                ann.do("finish", board=number, walls=wall_of(board))
            while not any(row[-1] == [1, 2] for row in screen.next("contest")["state"]["players"]):
                pass
        with pytest.raises(InvalidStatus, match="403"):
            Connection(proxy, path, ssl=ANY_CERTIFICATE, origin="https://example.org")
        assert "Ann" in host.attempt("results").text


def test_links_redirects_and_refusals_come_through(proxy):
    with client() as program:
        moved = program.get(f"{proxy.plain_url}/healthz")
        assert (moved.status_code, moved.headers["location"]) == (301, "https://127.0.0.1/healthz")
        asked = {"puzzle": "castle/3/3/d10.d", "to": "link"}
        link = program.post(f"{proxy.url}/api/v1/convert", json=asked).json()["text"]
        assert link.startswith(f"{proxy.url}/#/board/")
        under, over = (
            program.post(f"{proxy.url}/app/deal", content='{"level": 1}'.ljust(size))
            for size in (2**21, 2**21 + 1)
        )
        assert (under.status_code, over.status_code) == (200, 413)
        assert "2 MB" in over.json()["detail"]


def test_each_visitor_is_counted_by_their_own_address_whatever_they_claim(tmp_path):
    def status(address, **headers):
        with client(address, headers=headers) as visitor:
            return visitor.get(limited.url).status_code

    with serving(rate_limit="2/day") as server, nginx(server, tmp_path) as limited:
        assert [status("127.0.0.2") for _ in range(3)] == [200, 200, 429]
        assert status("127.0.0.2", **{"x-forwarded-for": "127.0.0.4"}) == 429
        assert status("127.0.0.3") == 200


def test_a_live_connection_outlasts_a_minute_of_silence(proxy):
    """That is as seldom as a tab in the background may ping, and nginx's usual patience."""
    with Seated(proxy, share(proxy, WELL), ssl=ANY_CERTIFICATE, ping_interval=None) as ann:
        time.sleep(63)
        assert ann.move(wall((0, 0), (0, 1)))["type"] == "move"
