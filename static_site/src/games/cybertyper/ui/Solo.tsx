/** Playing alone: from the start screen to a run, and on to its result. */
import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { hasCode } from "../../../kit/api.ts";
import { useBack } from "../../../kit/back.ts";
import { reloadScreen } from "../../../kit/cache.ts";
import { withDailyKey } from "../../../kit/daily/start.ts";
import { orOffline, useStocked } from "../../../kit/stock.ts";
import { useAction } from "../../../kit/ui/Action.tsx";
import { type Choices, startRun } from "../api.ts";
import { choicesOf } from "../modes.ts";
import { offlineTicket, WORDS } from "../offline.ts";
import type { Mode } from "../rankings.ts";
import { useRemembered } from "../remembered.ts";
import { prepare, type Session } from "../session.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type DailyMode, dailyGame, TyperDaily } from "./Dailies.tsx";
import { ListContext, type ListInPlay } from "./listInPlay.ts";
import { type Finished, PlayScene } from "./PlayScene.tsx";
import { ResultScene } from "./ResultScene.tsx";
import { StartScene } from "./StartScene.tsx";

interface Props {
  /** The daily challenge whose dialog is open. */
  daily?: DailyMode;
  /** Chosen at first. Practice starts at once, for whoever has played before. */
  mode?: Mode;
  list?: ListInPlay;
}

const ticketFor = (choices: Choices) => orOffline(() => startRun(choices), offlineTicket(choices));

export function Solo({ daily, mode, list }: Props) {
  const [, navigate] = useLocation();
  const nickname = useMember()?.nickname ?? "";
  const [session, setSession] = useState<Session | null>(null);
  const [finished, setFinished] = useState<Finished | null>(null);
  const [afresh, setAfresh] = useState(false);
  const [guided, setGuided] = useState(list?.keyboard ?? false);
  const action = useAction();
  const listGone = hasCode(action.error, "unknown_creation");
  useEffect(() => {
    if (listGone) reloadScreen();
  }, [listGone]);
  useStocked(WORDS);
  useBack(() => show(null), finished !== null);

  const start = (choices: Choices) =>
    action.run(async () => prepare(await ticketFor(choices)), show);
  usePracticeLink(mode === "practice", start);

  async function playDaily(mode: DailyMode) {
    const choices = { name: nickname, mode, daily: true };
    show(await withDailyKey(dailyGame(mode), async (key) => prepare(await startRun(choices, key))));
    navigate("/cybertyper", { replace: true });
  }

  function show(next: Session | null) {
    session?.giveUp();
    setSession(next);
    setFinished(null);
    setAfresh(false);
    action.clear();
  }

  function newGame() {
    show(null);
    setAfresh(true);
  }

  const starter = { ...action, start };
  return (
    <ListContext value={list}>
      {session && !finished ? (
        <PlayScene
          session={session}
          onFinished={setFinished}
          guide={{ shown: guided, toggle: () => setGuided(!guided) }}
          restart={{ ...action, start: () => start(choicesOf(session.ticket)) }}
        />
      ) : (
        <Backdrop>
          {finished ? (
            <ResultScene {...finished} starter={starter} onNewGame={newGame} />
          ) : (
            list?.instead || (
              <StartScene starter={starter} afresh={afresh} firstMode={mode ?? list?.mode} />
            )
          )}
          {daily && <TyperDaily key={daily} mode={daily} onStart={() => playDaily(daily)} />}
        </Backdrop>
      )}
    </ListContext>
  );
}

/** The address is given up, so that a reload or Back does not start another run. */
function usePracticeLink(followed: boolean, start: (choices: Choices) => void): void {
  const [, navigate] = useLocation();
  const { name, level } = useRemembered();
  const begin = useEffectEvent(() => {
    navigate("/cybertyper", { replace: true });
    if (name) start({ name, level: level ?? 1, mode: "practice" });
  });
  useEffect(() => {
    if (followed) begin();
  }, [followed]);
}
