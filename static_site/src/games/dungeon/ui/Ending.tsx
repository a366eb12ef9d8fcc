import { useLocation } from "wouter";
import { Board } from "../../../kit/boards/Board.tsx";
import { Placing } from "../../../kit/boards/Placing.tsx";
import { DailyBoard } from "../../../kit/daily/Daily.tsx";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { DuelVerdict } from "../../../kit/duels/DuelVerdict.tsx";
import { figure } from "../../../kit/format.ts";
import type { Run } from "../api.ts";
import { pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";
import { Vault } from "../render/Vault.tsx";
import ClubContest from "./ClubContest.tsx";
import { DailyTag } from "./DailyTag.tsx";
import { Menu } from "./Menu.tsx";
import { boardOf, startOf, TierOpened, useOpenTiers } from "./Tiers.tsx";
import { TierTag } from "./TierTag.tsx";

export function Ending({ run }: { run: Run }) {
  const { id, status, ending, score, scene, day, tier, duel, contest } = run;
  const [, navigate] = useLocation();
  const escaped = status === "escaped";
  const opened = useOpenTiers(escaped)?.find(({ opened_by }) => opened_by === id);
  const board = boardOf(tier);
  return (
    <div className="delve-ending">
      <Vault depth={scene.depth} seed={scene.title} daylight={escaped} />
      <div className="relative flex h-full flex-col items-center overflow-y-auto p-2">
        <div
          className={`slab grid w-[min(30rem,100%)] animate-rise grid-cols-1 gap-2 bg-panel/92 text-center short:gap-1 ${escaped ? "" : "my-auto"}`}
        >
          <Figure
            path={pathOf(escaped ? "lantern-flame" : "tombstone")}
            tint={escaped ? "#ffc04d" : "#98a4b3"}
            className={`mx-auto short:hidden ${escaped || duel ? "size-16" : "size-36"}`}
          />
          <h1
            className={`font-display text-3xl leading-none ${escaped ? "text-gold" : "text-alarm"}`}
          >
            {escaped ? "You escaped" : "You died"}
          </h1>
          <p className="text-lg leading-tight wrap-anywhere italic short:text-base">{ending}</p>
          <p>
            {figure(scene.xp)} XP + {figure(scene.gold)} gold ={" "}
            <b className="text-2xl text-gold">{figure(score)}</b>
            {!escaped && !contest && ", unranked"} <DailyTag day={day} />
            <TierTag tier={tier} />
          </p>
          {duel && <DuelVerdict id={duel} run={id} />}
          {!escaped && !duel && !contest && (
            <p className="text-sm leading-tight text-dim">
              A lost run has no replay. Only an escape can be watched.
            </p>
          )}
          {contest ? (
            <ClubContest at={{ club_id: contest.club_id, contest_id: contest.id }} ended={id} />
          ) : (
            <Menu
              entries={[
                duel
                  ? { label: "Try again", choose: () => navigate(`/dungeon/duel/${duel}`) }
                  : { label: "Another character", choose: () => navigate(startOf(tier)) },
                { label: "Back to the hall", choose: () => navigate("/") },
                ...(opened
                  ? [
                      {
                        label: `Try tier ${opened.tier}`,
                        choose: () => navigate(startOf(opened.tier)),
                      },
                    ]
                  : []),
              ]}
            />
          )}
          {!contest && (
            <ChallengeFriend
              game="dungeon"
              run={id}
              score={score}
              daily={{ game: "dungeon", title: "Dungeon Escape", day }}
              className="min-h-9"
            />
          )}
          {opened && <TierOpened tier={opened} />}
          {escaped && !duel && !contest && (
            <>
              <Placing
                game="dungeon"
                title="Dungeon Escape"
                day={day}
                board={board}
                score={score}
              />
              {tier > 0 && <h2 className="caption">Tier {tier} leaderboard</h2>}
              {day ? <DailyBoard game="dungeon" day={day} /> : <Board id={board} aroundMe />}
            </>
          )}
        </div>
      </div>
    </div>
  );
}
