/** When the focused control is removed or disabled, focus stays on what was around it. */
let around: HTMLElement[] = [];

export function keepFocusNear(): void {
  addEventListener("focusin", (event) => {
    around = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!around[0]?.contains(target as Node)) around = [];
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  new MutationObserver(catchFocus).observe(document.body, changes);
}

/** Whether focus is on nothing that the player or a screen chose. */
export function focusIsAdrift(): boolean {
  return document.activeElement?.matches("body, [data-keeps-focus]") ?? true;
}

/** Not on the next control, which a second Enter would press. */
function catchFocus(): void {
  const usable = (element: HTMLElement) => element.isConnected && !element.matches(":disabled");
  const [control] = around;
  if (!control || usable(control)) return;
  const keeper = around.find(usable);
  around = [];
  if (!keeper || !(focusIsAdrift() || document.activeElement === control)) return;
  if (!keeper.hasAttribute("tabindex")) {
    const marks = ["tabindex", "data-keeps-focus"];
    for (const mark of marks) keeper.setAttribute(mark, "-1");
    const unmark = () => marks.map((mark) => keeper.removeAttribute(mark));
    keeper.addEventListener("blur", unmark, { once: true });
  }
  keeper.focus({ preventScroll: true });
}
