import { Crosshair } from "lucide-react";
import { useCallback, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { accountDialog, useMember } from "../account.ts";
import { get, messageOf, type Schemas } from "../api.ts";
import { figure } from "../format.ts";
import { delivered } from "../outbox.ts";
import { WatchLink } from "../replays/WatchLink.tsx";
import { useStore } from "../store.ts";
import { useAction } from "../ui/Action.tsx";
import { Banner } from "../ui/Banner.tsx";
import { Loaded, useLoad } from "../ui/Loaded.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { MEDALS } from "./champions.ts";

type Page = Schemas["BoardPage"];
type Fetch = (query: Record<string, string>) => Promise<Page>;

const PERIODS = { all: "All time", weekly: "This week", daily: "Today" };

/** The one leaderboard component: for the hall, result screens and pause menus. */
export function Board({ id, aroundMe = false }: { id: string; aroundMe?: boolean }) {
  const member = useMember();
  const [period, setPeriod] = useState<keyof typeof PERIODS>("all");
  const [around, setAround] = useState(aroundMe);
  const memberId = member?.id;
  const fetchPage: Fetch = useCallback(
    (query) => get(`/api/boards/${id}`, { period, ...query }),
    [id, period],
  );
  const load = useCallback(
    async () => ({
      page: await fetchPage(around && memberId ? { around: "me" } : {}),
      key: Math.random(),
      fetchPage,
    }),
    [fetchPage, around, memberId],
  );
  const first = useLoad(load, useStore(delivered));
  // Another board's rows must not stand in while this one loads.
  const value = first.value?.fetchPage === fetchPage ? first.value : undefined;
  const standing = value?.page.me;

  return (
    <div className="grid grid-cols-1 gap-2 text-left font-sans">
      <Tabs label="Period" options={PERIODS} value={period} onChange={setPeriod} />
      <div className="h-[min(19rem,32dvh)]">
        <Loaded from={{ ...first, value }}>
          {({ page, key }) => <Entries key={key} first={page} fetchPage={fetchPage} />}
        </Loaded>
      </div>
      <div className="flex min-h-11 items-center justify-between gap-2 text-sm text-dim">
        {standing ? (
          <>
            <span>
              You are <b className="text-gold">#{figure(standing.rank)}</b> of {figure(standing.of)}
            </span>
            <button type="button" className="button" onClick={() => setAround(!around)}>
              <Crosshair size={16} aria-hidden />
              {around ? "Show the top" : "Around me"}
            </button>
          </>
        ) : (
          <span>
            {member
              ? "Finish a run to join this board."
              : "Sign up, and your scores so far join it."}
          </span>
        )}
        {!member && (
          <button type="button" className="button" onClick={() => accountDialog.set("signup")}>
            Sign up
          </button>
        )}
      </div>
    </div>
  );
}

function Entries({ first, fetchPage }: { first: Page; fetchPage: Fetch }) {
  const [{ entries, previous, next }, setShown] = useState(first);
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const own = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!own || !list.current || (!first.previous && own.offsetTop < list.current.clientHeight))
      return;
    list.current.scrollTop = own.offsetTop - (list.current.clientHeight - own.offsetHeight) / 2;
  }, [first]);

  async function extend(way: "previous" | "next", cursor: string) {
    const page = await fetchPage({ cursor });
    setShown((shown) => {
      // A player who has improved since the last page may come up twice.
      const kept = shown.entries.filter(({ name }) => page.entries.every((e) => e.name !== name));
      const joined = way === "next" ? [...kept, ...page.entries] : [...page.entries, ...kept];
      return { ...shown, entries: joined, [way]: page[way] };
    });
  }

  if (entries.length === 0) {
    return (
      <p className="grid h-full place-content-center text-center text-dim">
        No scores here yet from a signed-up player.
      </p>
    );
  }
  return (
    <section
      ref={list}
      aria-label="Leaderboard entries"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="relative h-full overflow-y-auto rounded-lg"
    >
      {previous && (
        <More key={previous} label="Show higher" load={() => extend("previous", previous)} />
      )}
      <ol className="grid grid-cols-1 gap-1">
        {entries.map((entry) => (
          <li
            key={entry.name}
            aria-current={entry.me}
            className={`flex h-10 items-center gap-2.5 rounded-md px-2.5 ${entry.me ? "bg-gold/15 text-gold" : "bg-white/5"}`}
          >
            <span
              className={`min-w-7 text-right font-semibold tabular-nums ${MEDALS[entry.rank - 1] ?? "text-dim"}`}
            >
              {figure(entry.rank)}
            </span>
            <Banner house={entry.house} className="h-7" />
            <span className="mr-auto truncate font-semibold">
              <Link href={`/players/${entry.name}`} className="py-2 hover:underline">
                {entry.name}
              </Link>
              {entry.me && (
                <span role="img" aria-label="you">
                  {" ★"}
                </span>
              )}
            </span>
            <span className="tabular-nums">{figure(entry.score)}</span>
            {first.watchable && <WatchLink game={first.game} run={entry.run} what={entry.name} />}
          </li>
        ))}
      </ol>
      {next && <More key={next} label="Show more" load={() => extend("next", next)} eager />}
    </section>
  );
}

/** An `eager` one presses itself when it scrolls into view. */
function More({ label, load, eager }: { label: string; load(): Promise<void>; eager?: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  const { run, busy, error } = useAction();
  useEffect(() => {
    if (!eager || !button.current) return;
    const watcher = new IntersectionObserver(
      ([seen]) => seen?.isIntersecting && button.current?.click(),
    );
    watcher.observe(button.current);
    return () => watcher.disconnect();
  }, [eager]);

  return (
    <button
      ref={button}
      type="button"
      className="min-h-10 w-full text-sm text-cyan"
      disabled={busy}
      onClick={() => run(load)}
    >
      {busy ? "Loading" : error ? `${messageOf(error)} Try again` : label}
    </button>
  );
}
