// biome-ignore-all lint/a11y/useKeyWithClickEvents: number keys make the same moves
import type { Event, Monster } from "../api.ts";
import { monsterArt } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";
import { Floating } from "../render/Floating.tsx";
import { Flourish } from "../render/Flourish.tsx";
import { motionOf, stanceOf } from "../render/motions.ts";
import { IntentBadge } from "./IntentBadge.tsx";
import { MonsterCard } from "./MonsterCard.tsx";

interface Props {
  monster: Monster;
  place: number;
  event?: Event;
  beat: number;
  onPoint?(): void;
  onExplain?(): void;
}

/** A monster in the room: what it intends, its figure and its card. */
export function Foe({ monster, place, event, beat, onPoint, onExplain }: Props) {
  const motion = motionOf(event, place);
  const rank = monster.guardian
    ? "guardian"
    : monster.elite
      ? "elite"
      : monster.summoned
        ? "summoned"
        : "common";
  return (
    <li
      className={`foe ${onPoint ? "[&_:is(.foe-figure,.foe-card)]:cursor-pointer" : ""}`}
      // A tap on the badge, or one that just misses it, is no attack.
      onClick={({ target }) => (target as Element).closest(".foe-figure, .foe-card") && onPoint?.()}
      data-meaning={`attack ${monster.name}`}
      data-slain={monster.hp === 0 && !motion}
      data-rank={rank}
    >
      <div className="foe-stand">
        <div className="foe-intent">
          <IntentBadge monster={monster} onExplain={onExplain} />
        </div>
        <div
          key={motion && beat}
          className="foe-figure"
          data-stance={stanceOf(monster)}
          data-enraged={Boolean(monster.phase)}
        >
          <div className="foe-body" data-motion={motion}>
            <Figure
              {...monsterArt(monster)}
              hostile
              className="absolute inset-0 size-full animate-breathe"
            />
          </div>
          <Flourish motion={motion} />
          {event?.who === place && <Floating event={event} />}
        </div>
      </div>
      <MonsterCard monster={monster} />
    </li>
  );
}
