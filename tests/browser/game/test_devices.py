"""Progress outlives a browser's storage, and goes along to other devices."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.charts import Chart
from tests.browser.player import (
    answer_with,
    button,
    by_a_name,
    dialog,
    erase,
    expect_gone,
    go_to,
    link,
    notice,
    offer,
    open_settings,
    remember,
    start_level,
    stored,
)
from tests.server import test_devices
from tests.server.players import Player, eventually
from tests.support.hands import Mouse, grid, links, walls
from tests.support.server import serving


def copy_of(page, site):
    return dict(page.request.post(f"{site}/app/copy", data={}).json()["records"])


def link_to_progress(page):
    button(open_settings(page), "Use on another device").click()
    return page.get_by_label("Link to my progress").input_value()


def add_progress(page, address):
    page.goto(address)
    button(page, "Add my progress").click()
    expect(notice(page)).to_contain_text("Your progress is added.")


def look_again(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


@pytest.mark.server_only
@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 12), marks=pytest.mark.slow)])
def test_three_devices_end_alike_and_lose_nothing_but_what_was_deleted(laptop, host, seeds):
    laptop.route("**/widgets/copying.js", lambda route: route.abort())  # the page's own exchanges
    script = Path(__file__).with_name("three_devices.js")
    laptop.route("**/three_devices.js", lambda route: route.fulfill(path=script))
    devices = []
    laptop.expose_function("post", lambda n, path, body: devices[n].ask(f"/app/{path}", body))
    laptop.goto(f"{host.url}/#/guide")
    for seed in seeds:
        with ExitStack() as stack:
            devices[:] = [stack.enter_context(Player(host)) for _ in range(3)]
            for other in devices[1:]:
                test_devices.link(devices[0], other)
            playing = "async (seed) => (await import('./three_devices.js')).play(seed, 110, post)"
            found = laptop.evaluate(playing, seed)
        told, end = {name: set(each) for name, each in found["told"].items()}, found["ends"][0]
        assert told["wins"] and told["replaced"] and told["boards"], seed
        assert [each["records"] for each in found["ends"]] == [end["records"]] * 3, seed
        assert set(end["wins"]) == told["wins"], seed
        assert sorted(end["drafts"]) == sorted(told["drafts"] - told["replaced"]), seed
        # A board that one device deletes while another draws on it may stay.
        assert told["boards"] - told["forgotten"] <= set(end["boards"]), seed
        assert not (told["forgotten"] - told["touched"]) & set(end["boards"]), seed


@pytest.mark.server_only
def test_what_was_won_comes_back_by_itself_until_it_is_erased(laptop, site):
    told = {"intro": {"seen": True, "grey": True}, "passed-offers": {"lesson/gate": 5}}
    remember(laptop, levels={1: True}, settings={"theme": "dark"}, lessons={"what-if": 1}, **told)
    Mouse(laptop).drag(*start_level(laptop, site, 2)["solution"][:3])
    assert set(eventually(lambda: copy_of(laptop, site))) == {
        "solves/level-1",
        "settings",
        "lessons",
        *told,
    }
    laptop.goto(f"{site}/#/")
    laptop.evaluate("localStorage.clear()")
    laptop.goto(f"{site}/?again#/level/2")
    expect(grid(laptop)).to_be_visible()
    expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
    assert {name: json.loads(stored(laptop)[f"castlewall/{name}"])["data"] for name in told} == told

    laptop.route("**/app/copy/erase", lambda route: route.abort())
    erase(laptop)
    laptop.unroute("**/app/copy/erase")
    laptop.reload()
    eventually(lambda: not copy_of(laptop, site))
    assert stored(laptop) == {}
    button(open_settings(laptop), "Bring it back").click()
    eventually(lambda: "solves/level-1" in copy_of(laptop, site))


@pytest.mark.slow
@pytest.mark.server_only
def test_two_devices_are_one_player_until_one_is_unlinked(laptop, phone, visitor, site):
    let_in = {"address": "127.0.0.1", "always_open": True, "addresses": []}
    laptop.route("**/app/network", lambda route: route.fulfill(json=let_in))
    remember(laptop, levels={1: True})
    remember(phone, lessons={"what-if": 1})
    loop = start_level(laptop, site, 2)["solution"]
    Mouse(laptop).drag(*loop[:3])
    address = link_to_progress(laptop)
    expect(laptop.get_by_alt_text("QR code of the link")).to_be_visible()
    phone.goto(address)
    expect(phone.locator("main")).to_contain_text("1 board solved")
    assert "castlewall/solves/level-1" not in stored(phone)
    add_progress(phone, address)
    expect(dialog(laptop)).to_contain_text("The devices are linked")
    for title in ("Use on another device", "Settings"):
        laptop.keyboard.press("Escape")
        expect_gone(laptop, title)
    eventually(lambda: "castlewall/lessons" in stored(laptop))
    expect(offer(phone)).to_have_text("Continue Gatehouse", timeout=20_000)
    offer(phone).tap()
    expect(grid(phone)).to_be_visible()
    assert walls(phone) == links(loop[:3])
    (late := visitor()).goto(address)
    expect(late.locator("main")).to_contain_text("This link has been used")

    erase(phone)
    eventually(lambda: not laptop.request.get(f"{site}/app/devices").json()["devices"])
    eventually(lambda: look_again(laptop) or "lessons" in copy_of(laptop, site))
    assert stored(phone) == {} and walls(laptop) == links(loop[:3])
    button(open_settings(phone), "Bring it back").click()
    eventually(lambda: "games/level-2" in str(list(copy_of(laptop, site))))

    link_to_progress(laptop)
    button(dialog(laptop), "Unlink").last.click()
    answer_with(laptop, "Unlink")
    expect(notice(laptop)).to_contain_text("unlinked")
    look_again(phone)
    expect(open_settings(phone)).to_contain_text("the server has a copy of what you have won")
    for page in (laptop, phone):
        assert "games/level-2" in str(list(stored(page)))
        assert "games/" not in str(list(copy_of(page, site)))


@pytest.mark.slow
@pytest.mark.server_only
def test_a_board_dealt_before_the_other_devices_work_has_come_does_not_hide_it(laptop, phone, site):
    loop = start_level(laptop, site)["solution"]
    Mouse(laptop).drag(*loop[:3])
    address = link_to_progress(laptop)
    laptop.context.set_offline(True)
    add_progress(phone, address)
    start_level(phone, site)
    link(phone, "Back to Home").tap()
    laptop.context.set_offline(False)
    expect(offer(phone)).to_have_text("Continue Courtyard")
    offer(phone).tap()
    expect(grid(phone)).to_be_visible()
    assert walls(phone) == links(loop[:3])


@pytest.mark.slow
@pytest.mark.server_only
def test_an_erasure_of_records_whose_answer_is_lost_is_taken_back(laptop, site):
    def lose_the_answer(route):
        response = route.fetch()
        route.fulfill(response=response) if "trial" in route.request.post_data else route.abort()

    chart = Chart.without_record(site)
    chart.open(laptop, site)
    chart.win(laptop)
    laptop.route("**/app/forget", lose_the_answer)
    button(open_settings(laptop), "Erase").click()
    dialog(laptop).get_by_role("switch").check()
    answer_with(laptop, "Erase")
    expect(notice(laptop)).to_be_visible()
    button(laptop, "Bring it back").click()
    expect(notice(laptop)).to_contain_text("Your progress is back.")
    go_to(laptop, "Atlas")
    expect(chart.record(laptop)).to_contain_text("you")


@pytest.fixture
def site_without_copies(has_server, site):
    if not has_server:
        yield site
        return
    with serving(copies=0) as server:
        yield server.url


def test_with_no_copy_a_link_holds_what_was_won(laptop, phone, site_without_copies):
    site = by_a_name(site_without_copies)
    grey = {"seen": False, "won": True, "grey": True}
    remember(laptop, levels={1: True}, settings={"name": "<b>Zoë"}, intro=grey)
    remember(phone, intro={"seen": True, "grey": False})
    Mouse(laptop).drag(*start_level(laptop, site, 2)["solution"][:3])
    address = link_to_progress(laptop)
    expect(dialog(laptop)).to_contain_text("drafts and packs need a file")
    expect(laptop.get_by_alt_text("QR code of the link")).to_be_visible()
    for wrong, words in {
        address[:-9]: "cut short or damaged",
        address.replace("/1/", "/2/"): "newer version",
        f"{address[:-1]}{'A' * 16_000}": "cut short or damaged",
    }.items():
        phone.goto(wrong)
        expect(phone.locator("main")).to_contain_text(words)
    phone.goto(f"{site}/#/progress")
    phone.get_by_label("Link to my progress").fill(f"Here: <{address[:70]} {address[70:]}>.")
    button(phone, "Open the link").tap()
    expect(phone.locator("main")).to_contain_text("<b>Zoë · 1 board solved")
    assert set(stored(phone)) == {"castlewall/intro"}
    button(phone, "Add my progress").tap()
    expect(link(phone, "Gatehouse")).to_be_visible()
    assert json.loads((now := stored(phone)).pop("castlewall/intro"))["data"] == grey | {
        "seen": True
    }
    assert set(now) == {"castlewall/settings", "castlewall/solves/level-1"}


@pytest.mark.slow
def test_too_many_wins_for_a_link_need_a_file(laptop, site_without_copies):
    rows = [f"{n**7:x} {n + 1:x} a - 6 6 - - - - " for n in range(3000)]
    remember(laptop, **{"solves/free": {"names": [], "rows": rows}})
    laptop.goto(site_without_copies)
    button(open_settings(laptop), "Use on another device").click()
    expect(dialog(laptop)).to_contain_text("a file is needed")
    with laptop.expect_download() as download:
        button(dialog(laptop), "Export").click()
    assert len(json.loads(download.value.path().read_text("utf-8"))["records"]["solves/free"]) == 2
