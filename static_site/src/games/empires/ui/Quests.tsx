/** The list of adventures. Its rows keep their place and height while a player may be aiming. */
import { ArrowDownWideNarrow, Funnel } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { percent } from "../../../kit/format.ts";
import { FILTERS, keepListing, type Listing, listed, recallListing, SORTS } from "../listing.ts";
import { type ListProps, QuestRow } from "./QuestRow.tsx";
import { Queue } from "./Queue.tsx";

const TIDY_EVERY_MS = 1500;
const IN_USE = "[data-open=true] *, :hover, :has(:focus-visible)";

export function Quests(props: ListProps) {
  const { actions } = props.realm;
  const [listing, setListing] = useState(recallListing);
  const complete = actions.filter(({ status }) => status === "complete").length;

  function choose(change: Partial<Listing>) {
    setListing({ ...listing, ...change });
    keepListing({ ...listing, ...change });
  }

  return (
    <>
      <h2 className="flex items-baseline justify-between font-display text-2xl">
        Adventures
        <span className="font-sans text-sm text-dim">
          {complete} of {actions.length} complete
        </span>
      </h2>
      <div className="h-1.5 shrink-0 rounded bg-ink/15">
        <div
          className="h-full rounded bg-cyan transition-all duration-700"
          style={{ width: percent(complete / actions.length) }}
        />
      </div>
      {complete === actions.length ? (
        <p className="py-6 text-center italic">Nothing is left to conquer.</p>
      ) : (
        <>
          <div className="grid grid-cols-2 gap-1.5">
            <Picker
              label="Sort"
              ways={SORTS}
              value={listing.sort}
              onPick={(sort) => choose({ sort })}
            >
              <ArrowDownWideNarrow size={16} aria-hidden />
            </Picker>
            <Picker
              label="Show"
              ways={FILTERS}
              value={listing.filter}
              onPick={(filter) => choose({ filter })}
            >
              <Funnel size={16} aria-hidden />
            </Picker>
          </div>
          <Rows
            key={`${props.realm.level} ${listing.sort} ${listing.filter}`}
            listing={listing}
            onShowAll={() => choose({ filter: "all" })}
            {...props}
          />
          <Queue {...props} />
        </>
      )}
    </>
  );
}

interface PickerProps<Id extends string> {
  label: string;
  ways: Record<Id, [label: string, ...unknown[]]>;
  value: Id;
  onPick(id: Id): void;
  children: ReactNode;
}

function Picker<Id extends string>({ label, ways, value, onPick, children }: PickerProps<Id>) {
  return (
    <div className="list-picker">
      {children}
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => onPick(target.value as Id)}
      >
        {(Object.keys(ways) as Id[]).map((id) => (
          <option key={id} value={id}>
            {ways[id][0]}
          </option>
        ))}
      </select>
    </div>
  );
}

function Rows({
  listing,
  onShowAll,
  ...props
}: ListProps & { listing: Listing; onShowAll(): void }) {
  const list = useRef<HTMLUListElement>(null);
  const ids = useSteady(listed(props.realm, listing), list);
  const actions = ids.flatMap((id) => props.realm.actions.find((each) => each.id === id) ?? []);
  return (
    <>
      <ul ref={list} className="-mx-1.5 -mt-1.5">
        {actions.map((action) => (
          <QuestRow key={action.id} action={action} {...props} />
        ))}
      </ul>
      {actions.length === 0 && (
        <p className="grid justify-items-center gap-2 py-4 italic">
          No adventure fits that.
          <button type="button" className="button not-italic" onClick={onShowAll}>
            Show all
          </button>
        </p>
      )}
    </>
  );
}

/** Rows leave and change places only while the list is not in use. Until then new ones go last. */
function useSteady(wanted: string[], list: RefObject<HTMLElement | null>): string[] {
  const [shown, setShown] = useState(wanted);
  const added = wanted.filter((id) => !shown.includes(id));
  if (added.length) setShown([...shown, ...added]);
  const tidy = JSON.stringify(wanted);
  const untidy = tidy !== JSON.stringify(shown);
  useEffect(() => {
    if (!untidy) return;
    const timer = setInterval(
      () => list.current?.matches(IN_USE) || setShown(JSON.parse(tidy)),
      TIDY_EVERY_MS,
    );
    return () => clearInterval(timer);
  }, [tidy, untidy, list]);
  return shown;
}
