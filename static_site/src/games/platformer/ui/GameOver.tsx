import { type ReactNode, useState } from "react";
import { useBack } from "../../../kit/back.ts";
import { Board } from "../../../kit/boards/Board.tsx";
import { Placing } from "../../../kit/boards/Placing.tsx";
import { DailyBoard } from "../../../kit/daily/Daily.tsx";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { figure } from "../../../kit/format.ts";
import { useStocked } from "../../../kit/stock.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import type { Ticket } from "../api.ts";
import { boardOf, dailyAt, timeBoardOf } from "../boards.ts";
import { followWith, type StageSession } from "../campaign.ts";
import { buttonOf } from "../keys.ts";
import { OPEN_STAGES } from "../offline.ts";
import { ResultScreen, WinOrOver } from "./ResultScreen.tsx";
import { RunDelivery } from "./RunDelivery.tsx";
import { ClearTime, SplitTimes } from "./TrialResult.tsx";
import { type Restart, restartKey } from "./useRestart.ts";

interface Props {
  session: StageSession;
  delivery: NonNullable<StageSession["delivery"]>;
  restart: Restart;
  onStarted(session: StageSession): void;
  onQuit(): void;
}

export function GameOver({ session, restart, onStarted, onQuit, ...props }: Props) {
  const { world, ticket, timeBonus, verdict } = session;
  const delivery = useStore(props.delivery);
  const stored = delivery.state === "delivered";
  const held = stored && delivery.reply.held;
  const [won, stage] = [world.outcome === "won", ticket.stage.id];
  const next = won ? ticket.next_stage : null;
  const score = stored ? delivery.reply.score : world.score;
  const timed = !ticket.day && !ticket.assist;
  const byTime = session.options.raceBy === "time";
  const starter = useAction();
  const canGoOn = stored || delivery.state === "offline";
  const opened = stored && !ticket.day ? next : null;
  useStocked(
    OPEN_STAGES,
    opened,
    (kept) => !opened || kept.some((each) => each.stage.id === opened),
  );
  useBack(onQuit, canGoOn || delivery.state === "refused");
  const play = (id: typeof stage) =>
    id === stage ? restart.now() : starter.run(() => followWith(session, id), onStarted);
  const enterGoesOn = !ticket.day && !buttonOf("Enter") && !buttonOf("NumpadEnter");
  const goOn = enterGoesOn && (canGoOn || !next) ? () => play(next ?? stage) : undefined;

  return (
    <ResultScreen className="w-[min(52rem,100%)] gap-1 max-sm:p-1.5 md:grid-cols-2 md:grid-rows-1 md:gap-5 short:grid-cols-2 short:grid-rows-1 short:gap-2 short:p-1">
      <div className="grid grid-cols-1 content-start justify-items-center gap-3 overflow-y-auto p-1 text-center max-sm:gap-1.5 short:gap-2">
        <WinOrOver world={world} onEnter={goOn}>
          {figure(score)}
        </WinOrOver>
        {won && timed && <ClearTime session={session} medals={ticket.trial?.medals} />}
        {verdict && <p className="font-semibold wrap-anywhere short:text-sm">{verdict}</p>}
        <div className="grid w-full grid-cols-2 gap-3 short:gap-2">
          {next && (
            <button
              type="button"
              className="button button-main col-span-2"
              disabled={!canGoOn}
              aria-busy={starter.busy}
              onClick={() => play(next)}
            >
              Next stage
            </button>
          )}
          {!ticket.day && (
            <button
              type="button"
              className={`button px-0 ${next ? "" : "button-main"}`}
              aria-busy={restart.busy}
              onClick={restart.now}
            >
              Again
            </button>
          )}
          <button type="button" className="button px-0 only:col-span-2" onClick={onQuit}>
            Stages
          </button>
        </div>
        {!ticket.offline && (
          <ChallengeFriend
            game="platformer"
            run={ticket.id}
            score={score}
            daily={{ ...dailyAt(stage), day: ticket.day }}
            ready={stored && !held}
            className="min-h-9 w-full"
          />
        )}
        <Failure of={starter} />
        <Failure of={restart} />
        {enterGoesOn && (
          <p className="text-sm text-dim pointer-coarse:hidden">
            Enter: {next ? "next stage" : "again"}
            {next && ` · ${restartKey()}: again`}
          </p>
        )}
        <p className="text-dim short:text-sm">
          Coins {world.coins} · Time bonus {figure(timeBonus)} · Secret{" "}
          {world.gems ? "found" : "missed"}
        </p>
        {!(held && ticket.day) && <RunDelivery delivery={delivery} assist={ticket.assist} />}
        {stored && !ticket.assist && (!held || ticket.day) && (
          <Placing
            {...dailyAt(stage)}
            day={ticket.day}
            board={(won && byTime ? timeBoardOf : boardOf)(stage)}
            score={won && byTime ? world.tick : score}
          />
        )}
      </div>
      <Leaderboard ticket={ticket} byTime={byTime}>
        {timed && <SplitTimes session={session} />}
      </Leaderboard>
    </ResultScreen>
  );
}

interface BoardProps {
  ticket: Ticket;
  byTime: boolean;
  children: ReactNode;
}

function Leaderboard({ ticket: { day, stage }, byTime, children }: BoardProps) {
  const [board, setBoard] = useState((byTime ? timeBoardOf : boardOf)(stage.id));
  return (
    <section
      aria-label="Leaderboard"
      className="grid grid-cols-1 content-start gap-2 overflow-y-auto p-1"
    >
      {children}
      {day ? (
        <>
          <h2 className="font-display text-sm text-gold">Daily challenge</h2>
          <DailyBoard game={dailyAt(stage.id).game} day={day} />
        </>
      ) : (
        <>
          <Tabs
            label="Board"
            options={{
              [boardOf(stage.id)]: `Stage ${stage.id}`,
              [timeBoardOf(stage.id)]: "By time",
              platformer: "All stages",
            }}
            value={board}
            onChange={setBoard}
          />
          <Board id={board} aroundMe />
        </>
      )}
    </section>
  );
}
