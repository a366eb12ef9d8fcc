import { type KeyboardEvent, useState } from "react";
import { Placing } from "../../../kit/boards/Placing.tsx";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { useSettling } from "../../../kit/guard.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { KeyHeatMap } from "../keyboard/KeyHeatMap.tsx";
import { choicesOf, describe, hasLevels } from "../modes.ts";
import { LEVELS, type LevelNumber } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import { dailyGame, dailyTitle } from "./Dailies.tsx";
import { FinalScore } from "./FinalScore.tsx";
import { LeaderboardButton } from "./Leaderboard.tsx";
import { useListInPlay } from "./listInPlay.ts";
import type { Finished } from "./PlayScene.tsx";
import { ResultRankings, useBoardOf } from "./ResultRankings.tsx";
import { RunFigures } from "./RunFigures.tsx";
import { ProgressLink, type Starter } from "./StartScene.tsx";

/** What the server takes. */
const MOST_TO_PRACTISE = 50;
const LONGEST_TO_PRACTISE = 60;
/** A typist who has not noticed the end goes on to finish the word. */
const STRAY_KEYS_MS = 700;

interface Props extends Finished {
  starter: Starter;
  onNewGame(): void;
}

export function ResultScene({ session, delivery: sending, starter, onNewGame }: Props) {
  const delivery = useStore(sending);
  const held = delivery.state === "delivered" && delivery.reply.held;
  const { ticket } = session;
  const [list, board] = [useListInPlay(), useBoardOf(ticket)];
  const practice = ticket.mode === "practice" || Boolean(ticket.words);
  const sprint = session.kind === "sprint";
  const settling = useSettling();
  const playAgain = () => starter.start(choicesOf(ticket));
  const onKeyDown = useRestartKey(sprint ? playAgain : undefined);
  const wave =
    session.kind === "siege" || (session.kind === "falling" && session.run.overdrive)
      ? session.run.wave
      : null;

  return (
    <div
      data-settling={settling}
      className="typer-result m-auto grid w-full max-w-5xl animate-rise grid-cols-1 gap-3 md:grid-cols-[1.25fr_1fr] md:gap-4"
    >
      <div className="typer-outcome grid justify-items-center gap-1 rounded-xl text-center short:bg-night/85 md:col-span-2">
        <FinalScore
          score={delivery.state === "delivered" ? delivery.reply.score : session.score}
          sprint={sprint}
          onKeyDown={onKeyDown}
        />
        <p className="mt-1 short:mt-0">
          <bdi translate="no" className="font-semibold wrap-anywhere">
            {ticket.player_name}
          </bdi>{" "}
          · {describe(ticket)}
          {wave && ` · wave ${wave}`}
          {list && !ticket.words && (
            <>
              {" · "}
              <bdi translate="no" className="wrap-anywhere">
                {list.title}
              </bdi>
            </>
          )}
        </p>
        {!(held && ticket.day) && (
          <DeliveryNote
            delivery={delivery}
            done={practice ? "Saved. Practice is not ranked." : undefined}
          />
        )}
        {delivery.state === "delivered" && !practice && (!held || ticket.day) && (
          <Placing
            game={dailyGame(ticket.mode)}
            title={dailyTitle(ticket.mode)}
            day={ticket.day}
            board={board}
            score={delivery.reply.score}
          />
        )}
        {!ticket.offline && (
          <ChallengeFriend
            game="cybertyper"
            run={ticket.id}
            score={session.score}
            daily={{
              game: dailyGame(ticket.mode),
              title: dailyTitle(ticket.mode),
              day: ticket.day,
            }}
            ready={delivery.state === "delivered" && !held}
            className="min-h-9 border-pink/70 text-sm"
          />
        )}
        {!ticket.words && list?.afterRun}
      </div>

      <section aria-label="Summary" className="typer-panel flex flex-col gap-4">
        <RunFigures session={session} />
        {!sprint && <MissedWords session={session} starter={starter} />}
      </section>

      {sprint ? (
        <section aria-label="Keys" className="typer-panel flex flex-col gap-3">
          <h2 className="caption">Accuracy by key</h2>
          <KeyHeatMap letters={session.letters} slips={session.slips} />
          <MissedWords session={session} starter={starter} />
          <div className="typer-more mt-auto">
            <LeaderboardButton first={ticket} boardOf={list?.boardOf} className="button" />
            <ProgressLink />
          </div>
        </section>
      ) : (
        <section aria-label="Ranking" className="typer-panel">
          <ResultRankings ticket={ticket} />
        </section>
      )}

      <div className="typer-actions grid-cols-2 md:col-span-2 md:mx-auto md:w-md">
        <Failure of={starter} className="col-span-2" />
        <button
          type="button"
          className={`button px-0 ${ticket.day ? "typer-go col-span-2" : ""}`}
          onClick={onNewGame}
        >
          New Game
        </button>
        {!ticket.day && (
          <button
            type="button"
            className="button typer-go px-0"
            aria-keyshortcuts={sprint ? "Enter" : undefined}
            disabled={starter.busy}
            onClick={playAgain}
          >
            Play again
            {sprint && (
              <kbd aria-hidden className="typer-key">
                Enter
              </kbd>
            )}
          </button>
        )}
      </div>
    </div>
  );
}

/** For the heading, which has the focus. Keys that were meant for the run start and scroll nothing. */
function useRestartKey(restart?: () => void) {
  const [strayKeys, setStrayKeys] = useState(0);
  const settling = useSettling(strayKeys, STRAY_KEYS_MS);
  return (event: KeyboardEvent) => {
    if (event.key === " ") event.preventDefault();
    if (/^.$/u.test(event.key)) setStrayKeys(strayKeys + 1);
    else if (event.key === "Enter" && !event.repeat && !settling) restart?.();
  };
}

function MissedWords({ session, starter }: { session: Session; starter: Starter }) {
  const { ticket } = session;
  const missed = [...session.missed];
  const words = missed
    .filter((word) => [...word].length <= LONGEST_TO_PRACTISE)
    .slice(0, MOST_TO_PRACTISE);
  const harder =
    hasLevels(ticket.mode) && ticket.level + 1 in LEVELS && !ticket.day && session.score > 0;
  const level = (ticket.level + 1) as LevelNumber;
  return (
    <div>
      <div className="mb-1.5 flex items-center justify-between">
        <h2 className="caption">Missed words</h2>
        {words.length > 0 && (
          <button
            type="button"
            className="button min-h-9 border-alarm/60 text-sm"
            disabled={starter.busy}
            onClick={() => starter.start({ name: ticket.player_name, mode: "sprint", words })}
          >
            Practise these
          </button>
        )}
      </div>
      {missed.length === 0 && (
        <p className="text-sm text-lime">
          {session.kind === "sprint" ? "None." : "None got through."}{" "}
          {harder && (
            <button
              type="button"
              className="text-cyan underline"
              onClick={() => starter.start({ ...choicesOf(ticket), level })}
            >
              Try level {level}
            </button>
          )}
        </p>
      )}
      <ul aria-label="Missed words" translate="no" className="flex flex-wrap gap-1.5">
        {missed.map((word) => (
          <li
            key={word}
            dir="auto"
            className="rounded border border-alarm/50 px-2 text-sm wrap-anywhere text-alarm"
          >
            {word}
          </li>
        ))}
      </ul>
    </div>
  );
}
