import { useLocation } from "wouter";
import { Board } from "../../../kit/boards/Board.tsx";
import { Placing } from "../../../kit/boards/Placing.tsx";
import { DailyBoard } from "../../../kit/daily/Daily.tsx";
import { figure } from "../../../kit/format.ts";
import { CountUp } from "../../../kit/ui/CountUp.tsx";
import type { Run } from "../api.ts";
import { pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";
import { Vault } from "../render/Vault.tsx";
import { DailyTag } from "./DailyTag.tsx";
import { Menu } from "./Menu.tsx";

export function Ending({ run: { status, ending, score, scene, day } }: { run: Run }) {
  const [, navigate] = useLocation();
  const escaped = status === "escaped";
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
            className={`mx-auto short:hidden ${escaped ? "size-16" : "size-36"}`}
          />
          <h1
            className={`font-display text-3xl leading-none ${escaped ? "text-gold" : "text-alarm"}`}
          >
            {escaped ? "You escaped" : "You died"}
          </h1>
          <p className="text-lg leading-tight wrap-anywhere italic short:text-base">{ending}</p>
          <p>
            {figure(scene.xp)} XP + {figure(scene.gold)} gold ={" "}
            <b className="text-2xl text-gold">
              <CountUp to={score} />
            </b>
            {!escaped && ", unranked"} <DailyTag day={day} />
          </p>
          <Menu
            entries={[
              { label: "Another character", choose: () => navigate("/dungeon") },
              { label: "Back to the hall", choose: () => navigate("/") },
            ]}
          />
          {escaped && (
            <>
              <Placing
                game="dungeon"
                title="Dungeon Escape"
                day={day}
                board="dungeon"
                score={score}
              />
              {day ? <DailyBoard game="dungeon" day={day} /> : <Board id="dungeon" aroundMe />}
            </>
          )}
        </div>
      </div>
    </div>
  );
}
