import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { accountDialog, useLoggedOut, useMember } from "../account.ts";
import { Failure, useAction } from "../ui/Action.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { AllowanceLeft, AllowanceTerms, useDailyClock } from "./Allowance.tsx";
import { DailyBoard } from "./DailyBoard.tsx";
import { OwnResult } from "./DailyResult.tsx";
import { type Dailies, dailyOf, useDailies } from "./dailies.ts";
import { abandonStarts, startUnanswered } from "./start.ts";

const DAY_MS = 86_400_000;
const WAYS_IN = { profile: "Verify your e-mail", login: "Log in", signup: "Sign up" };

interface Challenge {
  /** The game's id, or `<game>-<name>` for one of its `moreDailies`. */
  game: string;
  title: string;
  /** If it returns a promise, the dialog waits for it and shows its failure. */
  onStart(): unknown;
  /** The address at which an unfinished try goes on, for a game that saves its runs. */
  resume?(run: string): string;
  /** Whether it is played against the server's clock. By default, it is unless it can resume. */
  timed?: boolean;
}

interface Props extends Challenge {
  heading?: string;
  children: ReactNode;
}

/** The way in to a daily challenge, for its address `/<game>/daily` or `/<game>/daily/<name>`. */
export function DailyDialog({ children, heading = "Daily challenge", ...challenge }: Props) {
  const [address, navigate] = useLocation();
  const dailies = useDailies();
  const { game, resume, timed = !resume } = challenge;
  const named = address.match(/^(\/[^/]+)\/daily\/[^/]/);
  useEffect(() => abandonStarts, []);
  /** Closing leaves nothing in the history for Back to open again, or to stand still on. */
  function close() {
    const gamePath = named?.[1] ?? `/${game}`;
    if (previousAddress() === location.origin + gamePath) history.back();
    else navigate(gamePath, { replace: true });
  }
  return (
    <Dialog title={heading} hasAddress className="short:w-[min(50rem,100vw-1rem)]" onClose={close}>
      <Loaded from={dailies}>
        {(today) => (
          <div className="grid grid-cols-1 gap-3 short:sm:grid-cols-2">
            <div className="grid grid-cols-1 content-start gap-3">
              <div>
                {children} It is new at 00:00 UTC. You have one try, which is spent when you start.
              </div>
              {timed && !dailyOf(today, game)?.me?.finished && (
                <AllowanceTerms of={today.allowance} />
              )}
              <OwnTry {...challenge} today={today} />
            </div>
            <RecentBoards game={game} today={today.day} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

function OwnTry({ game, title, onStart, resume, today }: Challenge & { today: Dailies }) {
  const member = useMember();
  const starting = useAction();
  const loggedOut = useLoggedOut();
  const spent = dailyOf(today, game)?.me;
  const startButton = (label: string) => (
    <>
      <button
        type="button"
        className="button button-main"
        disabled={starting.busy}
        onClick={() => starting.run(async () => onStart())}
      >
        {label}
      </button>
      <Failure of={starting} />
    </>
  );

  if (!spent && !today.verified) {
    const wayIn = member ? "profile" : loggedOut ? "login" : "signup";
    return (
      <button type="button" className="button button-main" onClick={() => accountDialog.set(wayIn)}>
        {WAYS_IN[wayIn]} to enter
      </button>
    );
  }
  // The try is spent a moment before its run is on screen.
  if (!spent || starting.busy) return startButton("Take today's try");
  if (!spent.finished && resume) {
    return (
      <>
        <p className="text-gold">Under way: your try is saved where you left it.</p>
        <Link href={resume(spent.run)} replace className="button button-main">
          Resume
        </Link>
      </>
    );
  }
  if (!spent.finished && startUnanswered(game)) {
    return (
      <>
        <p className="text-gold">Your try did not get under way. It is still yours to play.</p>
        <Waiting game={game} day={today.day} />
        {startButton("Play today's try")}
      </>
    );
  }
  return (
    <>
      <Failure of={starting} />
      <OwnResult game={game} title={title} dailies={today} />
    </>
  );
}

/** Asking for a ticket again does not start its clock again. */
function Waiting({ game, day }: { game: string; day: string }) {
  return <AllowanceLeft clock={useDailyClock(game, day)} ticks={0} />;
}

function RecentBoards({ game, today }: { game: string; today: string }) {
  const [shown, setShown] = useState<"today" | "yesterday">("today");
  const yesterday = new Date(Date.parse(today) - DAY_MS).toISOString().slice(0, 10);
  return (
    <div className="grid grid-cols-1 grid-rows-[auto_1fr] gap-2 short:gap-1">
      <Tabs
        label="Day"
        options={{ today: "Today", yesterday: "Yesterday" }}
        value={shown}
        onChange={setShown}
      />
      <DailyBoard game={game} day={{ today, yesterday }[shown]} aroundMe={false} />
    </div>
  );
}

/** The Navigation API, which older browsers and TypeScript's own types lack. */
interface Navigation {
  currentEntry: { index: number };
  entries(): { url: string }[];
}

function previousAddress(): string | undefined {
  const { navigation } = window as { navigation?: Navigation };
  return navigation?.entries()[navigation.currentEntry.index - 1]?.url;
}
