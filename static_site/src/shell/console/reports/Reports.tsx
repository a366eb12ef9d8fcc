import { useRef, useState } from "react";
import { api } from "../../../kit/api.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { usePages } from "../../../kit/ui/usePages.tsx";
import { CARD, Empty, SMALL_BUTTON } from "../../parts.tsx";
import { Heading } from "../parts.tsx";
import { Card, type Outcome } from "./Card.tsx";
import { inPath } from "./thing.ts";

const SHELVES = { open: "Waiting", hidden: "Hidden" };
const WHEN_EMPTY = {
  open: "No reports are waiting. Players can report a name, a club, or anything that they make.",
  hidden: "Nothing is hidden.",
};
type Shelf = keyof typeof SHELVES;

export function Reports() {
  const [shelf, setShelf] = useState<Shelf>("open");
  return (
    <>
      <Heading title="Reports" about="The most reported first.">
        <Tabs label="Show" options={SHELVES} value={shelf} onChange={setShelf} />
      </Heading>
      <Queue key={shelf} shelf={shelf} />
    </>
  );
}

function Queue({ shelf }: { shelf: Shelf }) {
  const { cursor, more } = usePages<string>();
  const page = useApi("/api/console/reports", { params: { query: { show: shelf, cursor } } });
  const [outcome, setOutcome] = useState<Outcome>();
  const said = useRef<HTMLDivElement>(null);
  const undoing = useAction();

  function tell(done: Outcome) {
    setOutcome(done);
    // The card that had the focus is about to go.
    requestAnimationFrame(() => said.current?.focus({ preventScroll: true }));
  }
  const { undo } = outcome ?? {};
  return (
    <>
      <div
        ref={said}
        role="status"
        tabIndex={-1}
        className="sticky top-1 z-10 outline-none empty:-mb-4"
      >
        {outcome && (
          <div className="flex min-h-12 flex-wrap items-center gap-x-3 rounded-xl border border-cyan/60 bg-night px-3 py-1 text-sm">
            <p className="min-w-0 flex-1 text-cyan wrap-anywhere">{outcome.text}</p>
            {undo && (
              <button
                type="button"
                className={SMALL_BUTTON}
                aria-busy={undoing.busy}
                onClick={() =>
                  undoing.run(
                    () =>
                      api.post(`/api/console/reports/{thing_id}/${undo.verb}`, inPath(undo.thing)),
                    () => tell({ text: `“${undo.thing.name}” is back.` }),
                  )
                }
              >
                Undo
              </button>
            )}
            <Failure of={undoing} className="w-full" />
          </div>
        )}
      </div>
      <Loaded from={page}>
        {({ things }) =>
          things.length ? (
            <ol aria-label={SHELVES[shelf]} className="grid grid-cols-1 gap-3">
              {things.map((thing) => (
                <Card key={thing.id} thing={thing} onDone={tell} />
              ))}
            </ol>
          ) : (
            <div className={CARD}>
              <Empty>{cursor ? "There are no more." : WHEN_EMPTY[shelf]}</Empty>
            </div>
          )
        }
      </Loaded>
      {more(page.value?.next)}
    </>
  );
}
