import { Check, Play, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, type Schemas } from "../../../kit/api.ts";
import type { Cabinet } from "../../../kit/cabinet.ts";
import { dateAndTime, figure } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Held } from "../../../kit/staff.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { usePages } from "../../../kit/ui/usePages.tsx";
import { useGameNamed } from "../../games.ts";
import { CARD, Empty } from "../../parts.tsx";
import { Confirm } from "../Confirm.tsx";
import { Heading, OwnersOnly, PlayerLink, useMayActOn } from "../parts.tsx";
import { Cover } from "./Cover.tsx";
import { Cards, type Outcome, useOutcome } from "./queue.tsx";
import { useStaffViews } from "./views.ts";

type Run = Schemas["HeldEntry"];

const inPath = ({ run }: Run) => ({ params: { path: { run_id: run } } });
const whyHeld = ({ reason }: Run) => `Held because: ${reason ?? "no reason was recorded"}.`;

export function HeldRuns() {
  const { cursor, more } = usePages<string>();
  const page = useApi("/api/console/held", { params: { query: { cursor } } });
  const { said, tell } = useOutcome();
  return (
    <>
      <Heading
        title="Held runs"
        about="Their timing looked wrong, so they are off the boards until you decide. The oldest come first."
      />
      {said}
      <Loaded from={page}>
        {({ runs }) => (
          <Cards label="Held runs" whenEmpty={cursor ? "There are no more." : "No runs are held."}>
            {runs.map((run) => (
              <Row key={run.run} run={run} onDone={tell} />
            ))}
          </Cards>
        )}
      </Loaded>
      {more(page.value?.next)}
    </>
  );
}

function Row({ run, onDone }: { run: Run; onDone(outcome: Outcome): void }) {
  const game = useGameNamed()(run.game);
  const [open, setOpen] = useState<"replay" | "question">();
  const action = useAction();
  const mayAct = useMayActOn(run.role);
  const close = () => setOpen(undefined);
  const what = `${run.player}'s run of ${figure(run.score)}`;
  const release = () =>
    action.run(async () => {
      await api.post("/api/console/held/{run_id}/release", inPath(run));
      onDone({ text: `${what} is released.` });
    });
  const removal = {
    title: "Remove this run for good?",
    says: `${what} will never count, and they are told so. This cannot be undone.`,
    verb: "Remove it",
    work: () =>
      api
        .delete("/api/console/held/{run_id}", inPath(run))
        .then(() => onDone({ text: `${what} is removed.` })),
  };
  return (
    <li
      aria-label={what}
      className={`grid grid-cols-1 items-center gap-3 md:grid-cols-[minmax(0,1fr)_auto] ${CARD}`}
    >
      <div>
        <h2 className="flex flex-wrap items-baseline gap-x-3 text-lg font-bold">
          <PlayerLink id={run.player_id}>{run.player}</PlayerLink>
          <span className="text-gold tabular-nums">{figure(run.score)}</span>
        </h2>
        <p className="text-sm text-dim wrap-anywhere">
          {game?.title ?? run.game} · {run.variant} · {dateAndTime(run.achieved_at)}
        </p>
        <p className="mt-1 text-sm">{whyHeld(run)}</p>
      </div>
      <div className="grid auto-cols-fr grid-flow-col gap-2 *:px-2 md:*:px-3">
        <button type="button" className="button" onClick={() => setOpen("replay")}>
          <Play size={16} aria-hidden /> Watch
        </button>
        {mayAct && (
          <>
            <button
              type="button"
              className="button"
              aria-busy={action.busy}
              // The next row's button comes to the same spot, and a double tap must not press it.
              data-meaning={`Release ${run.run}`}
              onClick={release}
            >
              <Check size={16} aria-hidden /> Release
            </button>
            <button type="button" className="button text-alarm" onClick={() => setOpen("question")}>
              <Trash2 size={16} aria-hidden /> Remove
            </button>
          </>
        )}
      </div>
      {!mayAct && <OwnersOnly />}
      <Failure of={action} className="text-sm md:col-span-2" />
      {open === "question" && <Confirm question={removal} onClose={close} />}
      {open === "replay" && (
        <Cover title={what} note={whyHeld(run)} onClose={close}>
          <Watching run={run} game={game} />
        </Cover>
      )}
    </li>
  );
}

function Watching({ run, game }: { run: Run; game?: Cabinet }) {
  const views = useStaffViews(game);
  const held = useApi("/api/console/held/{run_id}/replay", {
    ...inPath(run),
    options: { fixed: true },
  });
  return (
    <Held value={true}>
      <Loaded from={views}>
        {({ Replay }) =>
          Replay ? (
            <Loaded from={held}>{({ replay }) => <Replay replay={replay} />}</Loaded>
          ) : (
            <Empty>This game has no replays for the staff.</Empty>
          )
        }
      </Loaded>
    </Held>
  );
}
