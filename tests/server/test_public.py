"""The routes for other programs, and the page that previews a shared link."""

import io
from html.parser import HTMLParser
from urllib.parse import quote

import pytest
from PIL import Image

from castlewall import explain, generate, parse, render
from castlewall.formats import own_link
from castlewall.pictures.board import SCREEN
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from tests.server.players import link_of
from tests.support.command import castlewall
from tests.support.server import serving

PUZZLE = generate(level=4, seed=1).puzzle
URL, PATH = link_of(PUZZLE), own_link.url(PUZZLE).removeprefix("/#")
ELSEWHERE = {"origin": "http://blog.example", "sec-fetch-site": "cross-site"}


def test_the_routes_answer_as_the_commands_do(guest, server):
    assert [guest.ask("/api/v1/explain", {"puzzle": URL})] == castlewall(
        "explain", URL, "--json"
    ).lines
    for to in ("penpa", "PZPRV3", "json"):
        converted = guest.ask("/api/v1/convert", {"puzzle": URL, "to": to})
        assert [converted] == castlewall("convert", URL, "--to", to, "--json").lines
    link = guest.ask("/api/v1/convert", {"puzzle": URL, "to": "link"})["text"]
    assert link == f"{server.url}/#{PATH}"
    svg = guest.post("/api/v1/render", json={"puzzle": URL, "answer": True})
    assert svg.headers["content-type"] == "image/svg+xml"
    assert f"{svg.text}\n" == castlewall("render", URL, "--answer").out
    png = guest.post("/api/v1/render", json={"puzzle": URL, "format": "png"})
    assert (png.headers["content-type"], png.content) == ("image/png", render(PUZZLE, "png"))


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("convert", {"to": "gif"}, "not 'gif'"),
        ("render", {"format": "gif"}, "svg, png"),
        ("render", {"cell": 0}, "8 pixels"),
        ("render", {"cell": 999}, "try cell 714"),
    ],
)
def test_a_refusal_names_its_cause(guest, route, body, cause):
    refused = guest.post(f"/api/v1/{route}", json={"puzzle": URL, **body})
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]


def test_any_sites_page_may_call_the_public_routes_and_no_other(guest):
    asks = {"access-control-request-method": "POST", "access-control-request-headers": "x-a"}
    preflight = guest.options("/api/v1/explain", headers=ELSEWHERE | asks)
    assert "POST" in preflight.headers["access-control-allow-methods"]
    assert preflight.headers["access-control-allow-headers"] == "x-a"
    answers = [
        preflight,
        guest.get("/api/v1/levels/1/board", headers=ELSEWHERE),
        guest.post("/api/v1/solve", json={"puzzle": URL}, headers=ELSEWHERE),
        guest.post("/api/v1/render", json={}, headers=ELSEWHERE),
        guest.post("/api/v1/solve", content=b" " * 3_000_000, headers=ELSEWHERE),
    ]
    assert [answer.status_code for answer in answers] == [204, 200, 200, 422, 413]
    assert {answer.headers["access-control-allow-origin"] for answer in answers} == {"*"}
    assert not guest.cookies
    private = guest.post("/app/solve", json={"puzzle": URL}, headers=ELSEWHERE)
    assert private.status_code == 403
    assert "access-control-allow-origin" not in private.headers


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("explain", {}, "help"),
        ("convert", {"to": "penpa"}, "help"),
        ("render", {"answer": True}, "help"),
        ("convert", {"to": "grid"}, None),
        ("render", {}, None),
    ],
)
def test_what_gives_an_answer_away_is_help(guest, chart, route, body, cause):
    guest.start(chart)
    assert guest.post(f"/api/v1/{route}", json={"puzzle": link_of(guest.puzzle), **body}).is_success
    assert guest.finish(chart)["attempt"]["cause"] == cause


class Tags(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.names, self.og = [], {}
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.names.append(tag)
        given = dict(attrs)
        self.link = given.get("href") or getattr(self, "link", None)
        if "property" in given:
            self.og[given["property"].removeprefix("og:")] = given["content"]


def test_a_preview_is_in_the_language_of_whoever_shared_it(guest):
    shared = guest.get(f"{PATH}?lang=ja").text
    assert '<html lang="ja">' in shared and "難易度" in Tags(shared).og["description"]
    assert parse(Tags(shared).og["url"]) == PUZZLE
    assert '<html lang="en">' in guest.get(f"{PATH}?lang=%22%3E").text


def test_a_shared_link_shows_its_bare_board_title_size_and_difficulty(guest, server):
    title = '"><script>alert(1)</script> {0} & 城'
    path = f"{PATH}?title={quote(title)}&author=Zo%C3%AB"
    page, plain = Tags(guest.get(path).text), Tags(guest.get(PATH.rstrip("/")).text)
    assert page.names == plain.names
    assert (page.og["title"], plain.og["title"]) == (f"{title} by Zoë", "Castle Wall")
    assert "7×7" in page.og["description"]
    assert f"{explain(PUZZLE).difficulty} of 10" in page.og["description"]
    assert page.link == f"/#{path}"
    assert (parse(page.og["url"]), parse(page.og["url"]).title) == (PUZZLE, title)
    assert page.og["image"] == plain.og["image"] == f"{server.url}{PATH}preview.png"
    picture = guest.get(page.og["image"])
    assert "max-age" in picture.headers["cache-control"]
    image = Image.open(io.BytesIO(picture.content)).convert("RGB")
    colours = {f"#{bytes(colour).hex()}" for _, colour in image.getcolors(10**6)}
    assert image.size == (1200, 630)
    assert colours & {SCREEN.ink, SCREEN.wall, SCREEN.inside} == {SCREEN.ink}
    assert not guest.cookies


@pytest.mark.parametrize("path", [PATH[:-6], "/board/2/3/3/i/", "/board/1/999/9/a/", "/board/%00"])
def test_a_damaged_link_has_no_picture_and_still_leads_to_the_game(guest, path):
    answer = guest.get(path)
    page = Tags(answer.text)
    assert (answer.status_code, "image" in page.og) == (422, False)
    assert page.link.startswith(f"/#{path}")
    assert guest.get(f"{path.rstrip('/')}/preview.png").status_code == 422


def test_a_preview_is_drawn_once_and_counts_against_the_rate_limit(arrive):
    with serving(rate_limit="3/day") as server:
        player = arrive(server, headers={"x-forwarded-for": "192.0.2.1"})
        first = player.get(f"{PATH}preview.png").content
        for process in server.processes()[1:]:
            process.suspend()
        answers = [player.get(f"{PATH}preview.png", timeout=10) for _ in range(3)]
    assert [answer.content == first for answer in answers] == [True, True, False]
    assert answers[-1].status_code == 429


@pytest.mark.slow
def test_the_largest_board_with_a_number_in_every_cell_is_drawn(arrive):
    arrows = [Arrow(direction, number) for direction in Direction for number in range(99)]
    clues = {divmod(n, 100): Clue(Colour.WHITE, arrows[n % len(arrows)]) for n in range(10_000)}
    asked = {"puzzle": link_of(Puzzle(100, 100, clues)), "format": "png"}
    with serving(solve_seconds=600) as server:  # a busy machine is not a fault
        drawn = arrive(server).post("/api/v1/render", json=asked, timeout=600)
    assert (drawn.status_code, drawn.headers["content-type"]) == (200, "image/png")
    assert Image.open(io.BytesIO(drawn.content)).size == (4812, 4812)
