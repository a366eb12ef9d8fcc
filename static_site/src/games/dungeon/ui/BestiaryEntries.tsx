import type { Schemas } from "../../../kit/api.ts";
import { monsterArt, pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";

type Step = Schemas["SpeciesView"]["pattern"][number];

const RELIC_GOLD = "#e0b04a";
const RANKS = { common: "Monster", elite: "Elite", guardian: "Guardian" };
const STEPS: Record<Step, string> = {
  strike: "Strike",
  flurry: "Flurry",
  wind_up: "Wind up, smash",
  guard: "Guard",
  heal: "Heal",
  steal: "Steal",
  summon: "Summon",
  run: "Run",
};

export function MonsterEntry({ icon, rank, met }: Schemas["BestiaryMonster"]) {
  const art = monsterArt({ icon });
  if (!met) return <Silhouette path={art.path} what={RANKS[rank]} />;
  const figures = {
    HP: met.hp,
    AC: met.ac,
    Aim: met.accuracy < 0 ? met.accuracy : `+${met.accuracy}`,
    Damage: met.damage,
    XP: met.xp,
    Gold: met.gold,
  };
  const traits = met.summons ? [...met.traits, `Summons: ${met.summons}`] : met.traits;
  return (
    <article className="bestiary-card" data-rank={RANKS[rank]}>
      <Figure {...art} className="bestiary-niche size-18" />
      <div className="min-w-0">
        <h3>
          {met.name} {rank !== "common" && <small>{RANKS[rank]}</small>}
        </h3>
        <p className="text-dim italic">{traits.join(". ")}</p>
      </div>
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Pattern when="Pattern" steps={met.pattern} />
      {met.phases.map(({ below, pattern }) => (
        <Pattern key={below} when={`At ${below}% HP`} steps={pattern} />
      ))}
    </article>
  );
}

export function RelicEntry({ icon, met }: Schemas["BestiaryRelic"]) {
  const path = pathOf(icon, "locked-chest");
  if (!met) return <Silhouette path={path} what="Relic" />;
  return (
    <article className="bestiary-card">
      <Figure path={path} tint={RELIC_GOLD} className="bestiary-niche size-18" />
      <div className="min-w-0">
        <h3>{met.name}</h3>
        <p>{met.detail}</p>
        {met.price && <p className="text-alarm">Price: {met.price}</p>}
      </div>
    </article>
  );
}

function Pattern({ when, steps }: { when: string; steps: Step[] }) {
  return (
    <div className="bestiary-pattern">
      <span>{when}</span>
      <ol>
        {[...steps.entries()].map(([turn, step]) => (
          <li key={turn} data-step={step}>
            {STEPS[step]}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Silhouette({ path, what }: { path: string | undefined; what: string }) {
  return (
    <svg
      role="img"
      viewBox="-20 -20 552 552"
      className="bestiary-niche size-15 sm:size-18"
      data-rank={what}
    >
      <title>{`${what}, not yet met`}</title>
      <path d={path} fill="#0b0604" stroke="#0b0604" strokeWidth="28" strokeLinejoin="round" />
    </svg>
  );
}
