import { type KeyboardEvent, useState } from "react";
import { Board } from "../../../kit/boards/Board.tsx";
import { Placing } from "../../../kit/boards/Placing.tsx";
import { DailyBoard } from "../../../kit/daily/Daily.tsx";
import { figure } from "../../../kit/format.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { useStore } from "../../../kit/store.ts";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { boardOf, STAGE_IDS } from "../boards.ts";
import { pip } from "../render/pip.ts";
import type { Session } from "../session.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  session: Session;
  delivery: NonNullable<Session["delivery"]>;
  onPlay(stage: string): void;
  onQuit(): void;
}

export function GameOver({
  session: { world, ticket, timeBonus },
  onPlay,
  onQuit,
  ...props
}: Props) {
  const delivery = useStore(props.delivery);
  const stored = delivery.state === "delivered";
  const [won, stage] = [world.outcome === "won", ticket.stage.id];
  const next = won && !ticket.day && STAGE_IDS[STAGE_IDS.indexOf(stage) + 1];
  const [board, setBoard] = useState(boardOf(stage));
  const score = stored ? delivery.reply.score : world.score;
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  /** Not Space, which a player may still be jumping with. */
  function onKeyDown({ key, repeat }: KeyboardEvent) {
    if (key === "Enter" && !repeat && !ticket.day && (stored || !next)) onPlay(next || stage);
  }

  return (
    <div className="absolute inset-0 grid overflow-y-auto bg-night/55 p-3">
      <div className="panel m-auto grid w-[min(52rem,100%)] animate-rise grid-cols-1 gap-5 md:grid-cols-2">
        <div className="grid content-center justify-items-center gap-3 text-center">
          <h1
            ref={heading}
            tabIndex={-1}
            onKeyDown={onKeyDown}
            className={`outlined flex items-center gap-4 font-display text-5xl outline-none ${won ? "text-[#5eeb5a]" : "text-[#ff4d4d]"}`}
          >
            <Icon of={pip(won ? "cheer" : "dead", won && world.hero.big)} scale={3} />
            {won ? "WIN" : "OVER"}
          </h1>
          <p className="font-display text-2xl text-gold">{figure(score)}</p>
          <p className="text-dim">
            Coins {world.coins} · Time bonus {figure(timeBonus)} · Secret{" "}
            {world.gems ? "found" : "missed"}
          </p>
          <DeliveryNote
            delivery={delivery}
            done={ticket.assist ? "Saved. Assisted runs are not ranked." : "Verified by the server"}
          />
          {stored && !ticket.assist && !delivery.reply.held && (
            <Placing
              game="platformer"
              title="Pipe Hopper"
              day={ticket.day}
              board={boardOf(stage)}
              score={score}
            />
          )}
          <div className="grid w-full grid-cols-2 gap-3">
            {next && (
              <button
                type="button"
                className="button button-main col-span-2"
                disabled={!stored}
                onClick={() => onPlay(next)}
              >
                Next stage
              </button>
            )}
            {!ticket.day && (
              <button
                type="button"
                className={`button px-0 ${next ? "" : "button-main"}`}
                onClick={() => onPlay(stage)}
              >
                Again
              </button>
            )}
            <button type="button" className="button px-0 only:col-span-2" onClick={onQuit}>
              Stages
            </button>
          </div>
          {!ticket.day && (
            <p className="text-sm text-dim pointer-coarse:hidden">
              Enter: {next ? "next stage" : "again"}
            </p>
          )}
        </div>
        <section aria-label="Leaderboard" className="grid grid-cols-1 content-start gap-2">
          {ticket.day ? (
            <>
              <h2 className="font-display text-sm text-gold">Daily challenge</h2>
              <DailyBoard game="platformer" day={ticket.day} />
            </>
          ) : (
            <>
              <Tabs
                label="Board"
                options={{ [boardOf(stage)]: `Stage ${stage}`, platformer: "All stages" }}
                value={board}
                onChange={setBoard}
              />
              <Board id={board} aroundMe />
            </>
          )}
        </section>
      </div>
    </div>
  );
}
