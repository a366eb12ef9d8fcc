import { percent } from "../../../kit/format.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import type { Monster } from "../api.ts";
import { Meter } from "./Meter.tsx";
import marks from "./marks.icons";

export function MonsterCard({ monster }: { monster: Monster }) {
  const { intent, elite, phase = 0, poison = 0, exposed, summoned } = monster;
  return (
    <div className="foe-card" data-elite={elite}>
      <b className="text-[1.1em] leading-none">{monster.name}</b>
      <Meter label="HP" value={monster.hp} of={monster.max_hp} />
      <span className="flex flex-wrap justify-center gap-0.5 empty:hidden">
        {elite && <Mark icon="death-skull" ink="text-gold" word="Elite" />}
        {phase > 0 && <Mark icon="flame" ink="text-alarm" word="Phase" count={phase + 1} />}
        {summoned && <Mark icon="hunting-horn" ink="text-[#d5b3ff]" word="Summoned" />}
        {exposed && <Mark icon="cracked-shield" ink="text-[#ffe95c]" word="Exposed" />}
        {poison > 0 && <Mark icon="drop" ink="text-lime" word="Poison" count={poison} />}
      </span>
      <span className="text-gold empty:hidden">{monster.traits.join(". ")}</span>
      {/* A small room leaves out what the attack's button and the intent's badge also say. */}
      <span className="foe-odds">
        You hit {percent(monster.chance_to_hit)}{" "}
        <span className="max-lg:hidden">(AC {monster.ac})</span>
      </span>
      <span className={intent ? "foe-odds" : ""}>
        Hits you {percent(monster.chance_to_be_hit)}, {monster.damage}
      </span>
    </div>
  );
}

function Mark({
  icon,
  ink,
  word,
  count,
}: {
  icon: string;
  ink: string;
  word: string;
  count?: number;
}) {
  return (
    <span className={`mark ${ink}`} title={word}>
      <Glyph path={marks[icon]} className="size-[1em]" />
      <span className="mark-word">{word}</span> {count}
    </span>
  );
}
