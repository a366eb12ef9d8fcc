/** CyberTyper in the console: a reported list's entries, a try of it, and held runs. */
import { useEffect, useMemo, useState } from "react";
import type { Inspected, StaffViews } from "../../kit/staff.ts";
import { Spinner } from "../../kit/ui/Loaded.tsx";
import type { Replay, WordEntry } from "./api.ts";
import { Entries } from "./lists/Entries.tsx";
import { offlineTicket } from "./offline.ts";
import { prepare, type Session } from "./session.ts";
import { PlayScene } from "./ui/PlayScene.tsx";
import { Screening } from "./ui/Watch.tsx";
import "./ui/cybertyper.css";

const wordsOf = (document: string) => (JSON.parse(document) as WordEntry[]).map(({ word }) => word);

function Contents({ document }: Inspected) {
  const words = useMemo(() => wordsOf(document), [document]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled by keyboard
    <section aria-label="Its words" tabIndex={0} className="max-h-44 overflow-y-auto text-sm">
      <Entries entries={words} />
    </section>
  );
}

function Trial({ document, onDone }: Inspected & { onDone(): void }) {
  const [session, setSession] = useState<Session>();
  useEffect(() => {
    const words = wordsOf(document);
    const ticket = offlineTicket({ name: "Staff", mode: "classic", level: 1, words });
    if (ticket) void prepare(ticket).then(setSession);
  }, [document]);
  return session ? <PlayScene session={session} onFinished={onDone} trial /> : <Spinner />;
}

export default {
  creations: { "word-list": { Contents, Trial } },
  Replay: ({ replay }) => <Screening replay={replay as Replay} />,
} satisfies StaffViews;
