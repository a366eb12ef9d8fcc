/**
 * A browser that translates a page swaps its text nodes for <font> elements. React goes on writing
 * to the old nodes, so counters freeze, and it throws when it moves one. Here the swap is undone in
 * an element just as React changes it, and the browser then translates the new text.
 */
const MOVES = ["insertBefore", "appendChild", "removeChild"] as const;

const swaps = new WeakMap<Node, MutationRecord[]>();
const homes = new WeakMap<Node, Node>();
const page = new MutationObserver(noteSwaps);
const oldText = new MutationObserver((writes) => {
  for (const { target } of writes) undo(homes.get(target));
});

export function surviveTranslation(): void {
  page.observe(document.body, { subtree: true, childList: true });
}

function noteSwaps(records: MutationRecord[]): void {
  const nodes = (record: MutationRecord) => [...record.addedNodes, ...record.removedNodes];
  const isFont = (node: Node) => node.nodeName === "FONT";
  const translated = new Set(
    records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target),
  );
  for (const record of records) {
    const { target, removedNodes } = record;
    if (!translated.has(target) || isFont(target)) continue;
    if (!nodes(record).every((node) => isFont(node) || node instanceof Text)) continue;
    // An element with one text is rewritten whole, which ends its swaps, many times a second.
    const standing = (swaps.get(target) ?? []).filter(({ addedNodes }) =>
      [...addedNodes].every((node) => node.parentNode),
    );
    swaps.set(target, [record, ...standing.slice(0, 2 * target.childNodes.length)]);
    for (const text of removedNodes) {
      homes.set(text, target);
      oldText.observe(text, { characterData: true });
    }
    for (const move of MOVES) Object.assign(target, { [move]: undoingFirst(target, move) });
  }
}

function undoingFirst(element: Node, move: (typeof MOVES)[number]) {
  return (node: Node, before: Node | null) => {
    undo(element);
    return element[move](node, before);
  };
}

function undo(element: Node | undefined): void {
  const records = element && swaps.get(element);
  if (!records) return;
  swaps.delete(element);
  for (const move of MOVES) Reflect.deleteProperty(element, move);
  for (const { addedNodes, removedNodes, nextSibling } of records) {
    for (const font of addedNodes) (font as ChildNode).remove();
    const place = nextSibling?.parentNode === element ? nextSibling : null;
    for (const text of removedNodes) element.insertBefore(text, place);
  }
}
