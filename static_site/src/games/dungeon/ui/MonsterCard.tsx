import { percent } from "../../../kit/format.ts";
import type { Monster } from "../api.ts";
import { Meter } from "./Meter.tsx";

export function MonsterCard({ monster }: { monster: Monster }) {
  return (
    <div className="foe-card">
      <b className="text-[1.15em] leading-none">{monster.name}</b>
      <Meter label="HP" value={monster.hp} of={monster.max_hp} />
      <span className="text-gold">{monster.traits.join(". ")}</span>
      <span>
        You hit {percent(monster.chance_to_hit)}{" "}
        <span className="max-lg:hidden">(AC {monster.ac})</span>
      </span>
      <span>
        Hits you {percent(monster.chance_to_be_hit)}, {monster.damage}
      </span>
    </div>
  );
}
