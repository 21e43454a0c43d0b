"""`clipped(page)`: the labels that cannot be read whole, and whether the page scrolls sideways."""

# A test in Japanese adds the font of that name.
WIDE_FONTS = """() => {
  document.documentElement.style.setProperty("--sans", '"DejaVu Sans", Verdana, Japanese');
  document.documentElement.style.setProperty("--serif", '"DejaVu Serif", Georgia, Japanese');
}"""
FIND = """(width) => {
  const found = new Set();
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (const scroller of [document.documentElement, root]) {
    if (scroller.scrollWidth > width) found.add("the page scrolls sideways");
  }
  if (root.scrollWidth > root.clientWidth) found.add("the page scrolls sideways");
  // These float over the page on purpose, and the last two only on a slow machine.
  const layer = (element) => element.closest("nav, .notice, .engine-wait, body > .loading");
  const controls = [...root.querySelectorAll(".button, .choice label")];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    const unread = parent.closest("svg, textarea, .unseen, .count, .voice");
    if (!data.trim() || unread || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    let scrolls = false;
    for (let at = parent; at && at !== root.parentElement; at = at.parentElement) {
      const [box, style] = [at.getBoundingClientRect(), getComputedStyle(at)];
      if (box.width <= 1 && style.display !== "contents") break; // for a screen reader alone
      const cuts = /hidden|clip/.test(style.overflowX);
      const beside = text.left < box.left - 1 || text.right > box.right + 1;
      const below = cuts && !scrolls && text.bottom > box.bottom + text.height / 4;
      const holds = cuts || at.matches(".button, .card, label, a:has(.icon), body");
      if (holds && (beside || below)) found.add(`"${data}" leaves ${at.tagName}.${at.className}`);
      if (/auto/.test(style.overflowX) && beside) break;
      scrolls ||= /auto/.test(style.overflowY);
    }
    for (const control of scrolls && root === document.body ? [] : controls) {
      if (control.contains(parent) || layer(control) !== layer(parent)) continue;
      if (control.closest(".dialog-head")) continue;
      if (control.closest(".time")?.contains(parent)) continue; // the clock is Pause's face
      const box = control.getBoundingClientRect();
      const covers = (line) =>
        Math.min(line.right, box.right) - Math.max(line.left, box.left) > 1 &&
        Math.min(line.bottom, box.bottom) - Math.max(line.top, box.top) > line.height / 3;
      if ([...range.getClientRects()].some(covers)) {
        found.add(`"${data}" lies under "${control.textContent}"`);
      }
    }
  }
  return [...found];
}"""


def clipped(page):
    page.evaluate(WIDE_FONTS)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate(FIND, page.viewport_size["width"])
