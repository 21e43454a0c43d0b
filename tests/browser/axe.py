"""`assert_accessible(page)`: axe-core finds nothing in what the page shows now, in either theme."""

from axe_playwright_python.sync_playwright import Axe

RUN = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
# A theme changes nothing but colours.
THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = []
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme)
        # Its preloading of style sheets is for rules about media, and the security policy bars it.
        found += [f"{theme}: {each}" for each in page.evaluate(RUN, {"preload": False, **options})]
    page.emulate_media(color_scheme="light")
    assert not found, "\n".join(found)
