/** The chronicle, the leaderboard and the standing of the Houses. */
import { BookOpen, Trophy } from "lucide-react";
import { useState } from "react";
import { Board } from "../../../kit/boards/Board.tsx";
import { dateAndTime } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import type { Entry } from "../api.ts";
import { Amounts, amountsOf } from "./Amounts.tsx";
import { HouseStandings } from "./HouseStandings.tsx";

const BOARDS = { empires: "Renown", "empires-edicts": "Edicts", houses: "Houses" };

const LEADS: Partial<Record<Entry["kind"], [words: string, ink: string]>> = {
  started: ["Set out", "text-dim"],
  pledged: ["Pledged", "text-dim"],
  refund: ["Called off", "text-dim"],
  hastened: ["Paid to finish", "text-dim"],
  success: ["Success", "text-lime"],
  failure: ["Failed", "text-alarm"],
  level: ["New lands", "text-cyan"],

  built: ["Built", "text-gold"],
  razed: ["Pulled down", "text-dim"],
  decided: ["Decided", "text-cyan"],
  gave: ["Gave to the wonder", "text-gold"],
};

export function Headline({ of }: { of: Pick<Entry, "kind" | "title" | "text"> }) {
  const [lead, ink] = LEADS[of.kind] ?? [];
  return (
    <>
      <b className="block leading-tight">
        {lead && <span className={ink}>{lead}: </span>}
        {of.title}
      </b>
      <i className="block leading-tight text-dim">{of.text}</i>
    </>
  );
}

export function Told({ entry }: { entry: Entry }) {
  // Income is entered before almost every order, so it takes one quiet line.
  if (entry.kind === "income") {
    return (
      <span className="block text-sm text-dim">
        Income: <Amounts of={amountsOf(entry.change)} signed brief />
      </span>
    );
  }
  return (
    <>
      <Headline of={entry} />
      <span className="block text-sm">
        <Amounts of={amountsOf(entry.change)} signed />
      </span>
    </>
  );
}

function Houses() {
  return (
    <Loaded from={useApi("/api/empires/houses")}>{(table) => <HouseStandings {...table} />}</Loaded>
  );
}

export function Records() {
  const [open, setOpen] = useState<"chronicle" | keyof typeof BOARDS | null>(null);
  return (
    <div className="grid grid-cols-2 gap-1.5">
      <button
        type="button"
        className="button gap-1 px-1 text-sm"
        onClick={() => setOpen("chronicle")}
      >
        <BookOpen size={16} aria-hidden />
        Chronicle
      </button>
      <button
        type="button"
        className="button gap-1 px-1 text-sm"
        onClick={() => setOpen("empires")}
      >
        <Trophy size={16} aria-hidden />
        Leaderboard
      </button>
      {open === "chronicle" && (
        <Dialog title="Chronicle" className="parchment" onClose={() => setOpen(null)}>
          <ChroniclePage />
        </Dialog>
      )}
      {open && open !== "chronicle" && (
        <Dialog title="Leaderboard" className="parchment" onClose={() => setOpen(null)}>
          <div className="grid grid-cols-1 gap-2">
            <Tabs label="Board" options={BOARDS} value={open} onChange={setOpen} />
            {open === "empires-edicts" && (
              <p className="text-center text-sm text-dim">
                Reigns under edicts, by their renown and what the edicts add.
              </p>
            )}
            {open === "houses" ? <Houses /> : <Board id={open} />}
          </div>
        </Dialog>
      )}
    </div>
  );
}

function ChroniclePage({ before }: { before?: number }) {
  const [more, setMore] = useState(false);
  return (
    <Loaded from={useApi("/api/empires/chronicle", { params: { query: { before } } })}>
      {({ entries, next }) => (
        <>
          <ol>
            {entries.map((entry) => (
              <li key={entry.number} className="border-t border-edge/60 py-1.5">
                <time className="float-right pl-2 text-xs text-dim">{dateAndTime(entry.at)}</time>
                <Told entry={entry} />
              </li>
            ))}
          </ol>
          {next && more && <ChroniclePage before={next} />}
          {next && !more && (
            <button type="button" className="button w-full" onClick={() => setMore(true)}>
              Earlier
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
