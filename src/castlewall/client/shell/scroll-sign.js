/**
 * Marks a box for as long as there is more of it to scroll to. controls.css draws the sign.
 * @template {HTMLElement} E @param {E} box
 */
export function withScrollSign(box) {
  const look = () =>
    box.toggleAttribute("data-more", box.scrollHeight - box.scrollTop - box.clientHeight > 3);
  box.addEventListener("scroll", look);
  new ResizeObserver(look).observe(box);
  new MutationObserver(look).observe(box, { childList: true, subtree: true });
  return box;
}
