/** What is in use of each kind of content, its history, and going back. */
import { ChevronDown, History, Undo2 } from "lucide-react";
import { useState } from "react";
import { api, type Schemas } from "../../../kit/api.ts";
import { dateAndTime } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { usePages } from "../../../kit/ui/usePages.tsx";
import { Empty, Section, SMALL_BUTTON, Written } from "../../parts.tsx";
import { Confirm, type Question } from "../Confirm.tsx";
import { Tag } from "../parts.tsx";

type InUse = Schemas["ContentInUse"];
type Change = Schemas["ContentChange"];

const SOURCES = { seed_folder: "Seeded", files: "Loaded", went_back: "Gone back to" };

export function Versions() {
  const content = useApi("/api/console/content");
  return (
    <Section title="In use" icon={History}>
      <Loaded from={content}>
        {({ kinds }) =>
          kinds.length ? (
            kinds.map((now) => <Kind key={now.kind} now={now} />)
          ) : (
            <Empty>No game has any content loaded.</Empty>
          )
        }
      </Loaded>
    </Section>
  );
}

function Kind({ now }: { now: InUse }) {
  const [open, setOpen] = useState(false);
  const [question, ask] = useState<Question | null>(null);
  const { kind, title, version, since, usual, follows_seed_folder } = now;
  const previous = since?.previous;
  // The question keeps the version that was on screen, so a change meanwhile is refused.
  const askToGoTo = (to: string) =>
    ask({
      title: "Go back?",
      says: `New runs will get version ${to} of the ${title}${to === usual ? ", which is the seed folder's" : ""}. Runs under way keep theirs, and the present version stays in the history.`,
      verb: "Go back",
      work: () =>
        api.post("/api/console/content/{kind}/back", {
          params: { path: { kind } },
          body: { seen: version, to },
        }),
    });
  return (
    <article aria-label={title} className="grid grid-cols-1 gap-1 rounded-lg bg-white/5 p-3">
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <h3 className="font-semibold">{title}</h3>
        {follows_seed_folder ? <Tag>Seed folder</Tag> : <Tag tone="warning">Your choice</Tag>}
      </div>
      {since ? <Facts of={since} /> : <code className="text-xs text-dim">{version}</code>}
      <div className="mt-1 flex flex-wrap gap-2">
        {previous && (
          <button type="button" className={SMALL_BUTTON} onClick={() => askToGoTo(previous)}>
            <Undo2 size={16} aria-hidden /> Go back a version
          </button>
        )}
        {usual && !follows_seed_folder && usual !== previous && (
          <button type="button" className={SMALL_BUTTON} onClick={() => askToGoTo(usual)}>
            Use the seed folder's
          </button>
        )}
        <button
          type="button"
          className={SMALL_BUTTON}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          History <ChevronDown size={16} className={open ? "rotate-180" : ""} aria-hidden />
        </button>
      </div>
      {open && <Changes now={now} onChoose={askToGoTo} />}
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </article>
  );
}

function Changes({ now, onChoose }: { now: InUse; onChoose(version: string): void }) {
  const { cursor, more } = usePages<number>();
  const page = useApi("/api/console/content/{kind}/history", {
    params: { path: { kind: now.kind }, query: { cursor } },
  });
  return (
    <Loaded from={page}>
      {({ changes, next }) => (
        <>
          <ol aria-label="History" className="mt-1 grid grid-cols-1">
            {changes.map((change) => (
              <li
                key={change.number}
                className="flex items-center justify-between gap-2 border-t border-edge py-2"
              >
                <Facts of={change} />
                {change.number === now.since?.number && <Tag tone="good">In use</Tag>}
                {change.version !== now.version && (
                  <button
                    type="button"
                    className={`${SMALL_BUTTON} shrink-0`}
                    aria-label={`Use version ${change.version}`}
                    onClick={() => onChoose(change.version)}
                  >
                    Use
                  </button>
                )}
              </li>
            ))}
          </ol>
          {more(next)}
        </>
      )}
    </Loaded>
  );
}

function Facts({ of: { summary, source, in_console, owner, loaded_at, version } }: { of: Change }) {
  return (
    <div className="min-w-0 text-sm">
      <p>{summary}</p>
      <p className="text-xs text-dim">
        {SOURCES[source]} by{" "}
        <Written>{in_console ? (owner ?? "a deleted account") : "the command line"}</Written>,{" "}
        <time dateTime={loaded_at}>{dateAndTime(loaded_at)}</time>
        <code className="block">{version}</code>
      </p>
    </div>
  );
}
