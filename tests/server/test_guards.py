"""What every request meets: the limits, the safety headers, and the client's files."""

import pytest

from castlewall.client_files import plain_files
from tests.support.server import serving

JSON = {"content-type": "application/json"}


def test_the_page_allows_nothing_inline_and_nothing_from_elsewhere(guest):
    page = guest.get("/")
    assert page.headers["content-type"].startswith("text/html")
    policy = dict(
        part.split(maxsplit=1) for part in page.headers["content-security-policy"].split(";")
    )
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy.pop("img-src") == "'self' blob:"  # Share makes a PNG from its own SVG
    assert set(policy.values()) == {"'none'", "'self'"}
    assert page.headers["x-content-type-options"] == "nosniff"


def test_client_files_are_compressed_and_never_stale(guest):
    path, text = "/app/client/first-board.js", plain_files()["app/client/first-board.js"]
    packed, plain = guest.get(path), guest.get(path, headers={"accept-encoding": "identity"})
    assert packed.content == plain.content == text
    assert packed.num_bytes_downloaded < len(text) / 2
    assert plain.num_bytes_downloaded == len(text)
    assert packed.headers["content-type"].startswith("text/javascript")
    assert packed.headers["cache-control"] == "no-cache"
    assert guest.get(path, headers={"if-none-match": packed.headers["etag"]}).status_code == 304
    assert guest.get("/app/client/platform/tokens.css").headers["etag"] != packed.headers["etag"]


def test_answers_are_compressed_and_never_kept(guest):
    atlas = guest.get("/app/atlas")
    assert atlas.num_bytes_downloaded < len(atlas.content) / 2
    assert atlas.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("name", ["nothing.js", "board", "..%2Fpuzzle.py", "%2e%2e/py.typed"])
def test_only_the_clients_own_files_are_served(guest, name):
    assert guest.get(f"/app/client/{name}").status_code == 404


def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites(server, arrive):
    plain = arrive(server).get("/app/atlas").headers["set-cookie"].lower()
    assert "httponly" in plain
    assert "samesite=strict" in plain
    assert "secure" not in plain  # or a phone on a home network could not keep it
    proxied = arrive(server).get("/app/atlas", headers={"x-forwarded-proto": "https"})
    assert "; secure" in proxied.headers["set-cookie"].lower()


@pytest.mark.parametrize("value", [b"", b"short", b'"\\012"', b"\xff" * 22])
def test_a_damaged_cookie_is_replaced(guest, value):
    atlas = guest.get("/app/atlas", headers={"cookie": b"castlewall_player=" + value})
    assert atlas.status_code == 200
    assert len(atlas.cookies["castlewall_player"]) == 22


def test_playing_the_levels_sets_no_cookie(guest):
    for path in ["/", "/api/v1/levels/1/board"]:
        assert "set-cookie" not in guest.get(path).headers


@pytest.mark.parametrize(
    "headers",
    [
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
        {"origin": "http://elsewhere.example"},
        {"origin": "null"},
    ],
)
def test_other_origins_cannot_write(guest, headers):
    assert guest.post("/app/name", json={"name": "Eve"}, headers=headers).status_code == 403
    assert guest.ask("/app/atlas")["name"] is None


def test_our_own_origin_can_write(guest, server):
    for headers in [{"origin": server.url}, {"sec-fetch-site": "same-origin"}]:
        assert guest.post("/app/name", json={"name": "Ann"}, headers=headers).status_code == 200


@pytest.mark.parametrize("chunked", [False, True])
def test_too_large_a_body_is_refused(guest, chunked):
    body = b'{"puzzle": "' + b" " * 2**21 + b'"}'
    refused = guest.post("/api/v1/solve", content=iter([body]) if chunked else body, headers=JSON)
    assert refused.status_code == 413
    assert "2 MB" in refused.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"{}", b'{"puzzle": 1}', b'{"puzzle": "\\ud800"}', b"\xff", b"[" * 100_000],
    ids=range(8),
)
def test_a_bad_body_gets_one_sentence(guest, body):
    refused = guest.post("/api/v1/solve", content=body, headers=JSON)
    assert refused.status_code in (400, 422)
    assert refused.json()["detail"].endswith(".")


def test_too_many_requests_are_refused_for_each_address_apart(arrive):
    with serving(rate_limit="3/day") as server:
        player = arrive(server, headers={"x-forwarded-for": "192.0.2.1"})
        assert [player.get("/").status_code for _ in range(4)] == [200, 200, 200, 429]
        refused = player.get("/")
        assert "Too many requests" in refused.json()["detail"]
        assert int(refused.headers["retry-after"]) > 0
        assert player.get("/app/client/main.js").status_code == 200
        assert arrive(server, headers={"x-forwarded-for": "192.0.2.2"}).get("/").status_code == 200

        def status(address):
            return player.get("/", headers={"x-forwarded-for": address}).status_code

        assert [status(f"2001:db8::{n}:1") for n in range(4)] == [200, 200, 200, 429]
        assert (status("2001:db8:0:1::1"), status("::ffff:192.0.2.1")) == (200, 429)
