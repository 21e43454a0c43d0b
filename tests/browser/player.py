"""What a player does round the board, on any page. For the board itself, see support/hands.py."""

import json

from playwright.sync_api import expect

from castlewall import solve
from castlewall.formats import own_json, puzzlink
from tests.support.hands import grid

# As our JSON, from what a screen reader is told. All of the board has to be in view.
BOARD_IN_VIEW = r"""() => {
  const grid = document.querySelector("main:not([inert]) [role=grid]");
  const clues = [...(grid?.querySelectorAll("[role=gridcell]") ?? [])].flatMap(({ ariaLabel }) => {
    const found = ariaLabel.match(/row (\d+), column (\d+): (\w+) clue(?:, (\d+) (\w+))?/);
    if (!found) return [];
    const [, row, column, colour, number, direction] = found;
    const arrow = number && { direction, number: Number(number) };
    return { cell: [row - 1, column - 1], colour, arrow };
  });
  return grid && JSON.stringify({ width: +grid.ariaColCount, height: +grid.ariaRowCount, clues });
}"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


MENU = {
    "Home": (),
    "Boards": ("Atlas", "Daily", "Free play", "Open"),
    "Learn": ("Lessons", "Guide", "Statistics"),
    "Make": ("Editor", "Book"),
}


def go_to(page, name):
    """By the menu, and then the tabs."""
    entry = next((entry for entry, tabs in MENU.items() if name in tabs), name)
    link(page.get_by_role("navigation", name="Pages"), entry).click()
    if entry != name:
        tab = link(page.get_by_role("navigation", name=entry), name)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")


def dialog(page):
    return page.locator("dialog[open]").last


def expect_gone(page, title):
    """A closed dialog gives its answer, and leaves the page, only a moment later."""
    expect(page.locator(f'dialog[aria-label="{title}"]')).to_have_count(0)


def answer_with(page, reply):
    title = dialog(page).filter(has=button(page, reply)).get_attribute("aria-label")
    button(dialog(page), reply).click()
    expect_gone(page, title)


def notice(page):
    return page.locator(".notice")


def put_notice_away(page):
    """One that tells of a success goes by itself, and on a busy machine may have gone already."""
    button(page, "Dismiss").evaluate_all("(all) => all.forEach((each) => each.click())")
    expect(notice(page)).to_have_count(0)


def finish(page):
    return page.get_by_role("region", name="Solved")


def next_card(page):
    return page.get_by_role("region", name="Next for you")


def offer(page):
    return next_card(page).locator("a, button").first


def pass_over(page):
    words = offer(page).inner_text()
    button(next_card(page), "Not now").press("Enter")
    expect(offer(page)).not_to_have_text(words)


def dealt(page, action):
    """Do something that deals a small board, and give that board once it is shown."""
    before = page.evaluate(BOARD_IN_VIEW)
    action()
    changed = f"(before) => ((now) => now !== before && now)(({BOARD_IN_VIEW})())"
    shown = json.loads(page.wait_for_function(changed, arg=before).json_value())
    puzzle = own_json.from_json({"format": "castlewall", "version": 1, **shown})
    loop = [list(cell) for cell in solve(puzzle).solution.cells]
    return {"puzzle": own_json.to_json(puzzle), "solution": loop, "url": puzzlink.url(puzzle)}


def expect_board(page, puzzle):
    """Wait until the board in view is this one, given as JSON."""
    page.wait_for_function(
        """({ width, height, clues }) => {
          const grid = document.querySelector("main:not([inert]) [role=grid]");
          if (grid?.ariaColCount != width || grid.ariaRowCount != height) return false;
          const wanted = new Map(clues.map(({ cell: [r, c], colour, arrow }) => [
            `row ${r + 1}, column ${c + 1}`,
            `${colour} clue${arrow ? `, ${arrow.number} ${arrow.direction}` : ""}`,
          ]));
          return [...grid.querySelectorAll("[role=gridcell]")].every(({ ariaLabel }) => {
            const [place, facts] = ariaLabel.split(": ");
            return wanted.get(place) === facts.match(/^\\w+ clue(, \\d+ \\w+)?/)?.[0];
          });
        }""",
        arg=puzzle,
    )


def start_level(page, site, number=1):
    return dealt(page, lambda: page.goto(f"{site}/#/level/{number}"))


def reload(page):
    page.reload()
    expect(grid(page)).to_be_visible()


def remember(page, **records):
    """Arrive with these records in storage, as a release left them. A string stays so."""
    texts = {
        f"castlewall/{name}": data
        if isinstance(data, str)
        else json.dumps({"version": 1, "data": data})
        for name, data in records.items()
    }
    page.add_init_script(
        f"""if (origin !== "null" && !sessionStorage.remembered) {{
          sessionStorage.remembered = true;
          Object.assign(localStorage, {json.dumps(texts)});
        }}"""
    )


STORED = """() => {
  const folder = new URL(".", location).pathname;
  const area = folder === "/" ? "castlewall" : `castlewall:${folder}:`;
  const own = Object.entries(localStorage).filter(([key]) => key.startsWith(`${area}/`));
  return Object.fromEntries(own.map(([key, text]) => [key.replace(area, "castlewall"), text]));
}"""


def stored(page):
    """The site's records, named as at the root of an origin, but for the running clocks."""
    return {key: text for key, text in page.evaluate(STORED).items() if "/clock/" not in key}


def export(page):
    """The progress file."""
    with page.expect_download() as download:
        button(open_settings(page), "Export").click()
    page.keyboard.press("Escape")
    expect_gone(page, "Settings")
    return json.loads(download.value.path().read_text("utf-8"))


def bring_in(page, progress):
    file = {"name": "p.json", "mimeType": "text/plain", "buffer": json.dumps(progress).encode()}
    settings = dialog(page) if dialog(page).count() else open_settings(page)
    settings.locator("input[type=file]").set_input_files(file)


def erase(page, *, records=False):
    button(open_settings(page), "Erase").click()
    if records:
        dialog(page).get_by_role("switch").check()
    answer_with(page, "Erase")
    expect(button(notice(page), "Bring it back")).to_be_visible()
    put_notice_away(page)


def open_settings(page):
    expect(page.locator("main:not([inert]) h1").first).to_be_attached()
    if button(page, "More").is_visible():
        button(page, "More").click()
        button(dialog(page), "Settings").click()
    else:
        button(page, "Settings").click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    return page.get_by_role("dialog", name="Settings")


def steer(page, press, target, most=40):
    """Press the D-pad towards a control until it has the focus, as a player who sees it would."""
    way = """(target) => {
      if (target === document.activeElement) return null;
      const [to, at] = [target, document.activeElement].map((each) => each.getBoundingClientRect());
      if (to.top >= at.bottom - 8) return "down";
      if (to.bottom <= at.top + 8) return "up";
      if (document.activeElement.contains(target)) return "down";
      if (target.closest(".pair")) return to.x > at.x ? "down" : "up";
      return to.x > at.x ? "right" : "left";
    }"""
    for _ in range(most):
        side = target.evaluate(way)
        if not side:
            return
        press(side)
    raise AssertionError(f"the pad stopped at {page.evaluate('document.activeElement.outerHTML')}")


def tab_to(page, target, most=40):
    for _ in range(most):
        if target.evaluate("(target) => target === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def stop_time(page):
    """From now on it passes only by `page.clock.run_for`."""
    page.clock.install(time=2_000_000_000)
    page.clock.pause_at(2_000_000_001)


def by_a_name(site):
    """The same server as another device knows it. At 127.0.0.1 the game shows no QR code."""
    return site.replace("127.0.0.1", "castle.localhost")
