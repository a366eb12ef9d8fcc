import type { ReactNode, Ref } from "react";
import { figure } from "../../../kit/format.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { type Item, type Run, type Scene, STATS, type Stats, scoreOf } from "../api.ts";
import { CLASS_ICONS, itemArt, pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";
import { BoonList } from "./Boons.tsx";
import { figuresOf } from "./ClassTable.tsx";
import { Meter } from "./Meter.tsx";
import marks from "./marks.icons";

export function Focus({ hero }: { hero: Run["hero"] }) {
  return <Meter label="Focus" value={hero.focus} of={hero.sheet.max_focus} color="#2d56a8" />;
}

/** With a `hero`, a narrow screen also shows their focus and conditions, since their sheet is out of sight. */
export function Vitals({
  scene,
  hero,
  children,
}: {
  scene: Scene;
  hero?: Run["hero"];
  children?: ReactNode;
}) {
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5 whitespace-nowrap [grid-area:vitals] lg:gap-x-3">
      {hero && (
        <p className="flex w-full flex-wrap items-center gap-x-1 text-xs text-gold lg:hidden">
          {hero.conditions.map((condition) => (
            <span key={condition} className="mark">
              {condition}
            </span>
          ))}
          {children}
        </p>
      )}
      <div className="flex min-w-0 flex-1">
        <Meter label="HP" value={scene.hp} of={scene.max_hp} />
      </div>
      {Boolean(scene.shield) && (
        <span className="mark animate-pop text-sm text-[#9cc8ff]" title="Shield">
          <Glyph path={marks["checked-shield"]} className="size-4" />
          <span className="max-sm:sr-only short:sr-only">Shield</span> {scene.shield}
        </span>
      )}
      {hero && (
        <div className="flex w-20 shrink-0 lg:hidden">
          <Focus hero={hero} />
        </div>
      )}
      <span className="text-sm text-dim">
        <span className={hero && "max-sm:hidden short:hidden"}>{figure(scene.xp)} XP + </span>
        {figure(scene.gold)} gold<span className={hero && "max-sm:hidden short:hidden"}> =</span>
      </span>
      <span className="grid justify-items-center">
        {hero && (
          <small className="hidden text-xs leading-2 text-dim max-sm:block short:block">
            Score
          </small>
        )}
        <b key={scoreOf(scene)} className="animate-pop text-xl leading-4 text-gold">
          {figure(scoreOf(scene))}
        </b>
      </span>
    </div>
  );
}

export function Scores({ stats }: { stats: Stats }) {
  return (
    <dl className="grid grid-cols-4 gap-1 text-center">
      {STATS.map((stat) => (
        <div key={stat} className="rounded border border-edge bg-night/60 py-0.5">
          <dt className="caption tracking-normal" title={stat}>
            {stat.slice(0, 3)}
          </dt>
          <dd className="text-xl leading-none font-bold">{stats[stat]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HeroSheet({
  hero,
  scene,
  onItem,
  ref,
}: {
  ref: Ref<HTMLElement>;
  hero: Run["hero"];
  scene: Scene;
  onItem(slot: number): void;
}) {
  const { sheet } = hero;
  return (
    <section
      ref={ref}
      aria-label="Character"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      className="slab grid auto-rows-max grid-cols-1 content-start gap-2 overflow-y-auto [grid-area:sheet]"
    >
      <div className="flex items-center gap-2">
        <Figure
          path={pathOf(CLASS_ICONS[sheet.calling])}
          tint="#d6a552"
          className="size-14 shrink-0"
        />
        <div className="min-w-0 leading-tight">
          <h2 className="truncate font-display text-lg">
            <bdi translate="no">{hero.name}</bdi>
          </h2>
          <p className="text-dim">
            Level {scene.level} {sheet.calling}
          </p>
          <p className="text-sm text-gold">{hero.conditions.join(", ")}</p>
        </div>
      </div>
      <Focus hero={hero} />
      {hero.next_level_at && (
        <Meter label="XP" value={scene.xp} of={hero.next_level_at} color="#6b5214" />
      )}
      <Scores stats={hero.stats} />
      <dl className="grid grid-cols-[1fr_auto] leading-snug">
        {figuresOf(sheet).flatMap(([name, value]) => [
          <dt key={name} className="text-dim">
            {name}
          </dt>,
          <dd key={`${name}=`} className="text-right font-bold">
            {value}
          </dd>,
        ])}
      </dl>
      <h3 className="caption">
        Pack, {hero.pack.length} of {hero.pack_size}
      </h3>
      {hero.pack.length === 0 && <p className="text-sm text-dim italic">Nothing but crumbs.</p>}
      {hero.pack.map((item, slot) => (
        <button
          // biome-ignore lint/suspicious/noArrayIndexKey: moves name an item by its slot
          key={slot}
          type="button"
          className="rounded text-left hover:bg-white/10"
          onClick={() => onItem(slot)}
        >
          <Carried item={item} />
        </button>
      ))}
      <h3 className="caption">Worn</h3>
      <Carried item={hero.weapon} />
      <Carried item={hero.armour} />
      <BoonList kind="perk" boons={hero.perks} />
      <BoonList kind="relic" boons={hero.relics} />
      <BoonList kind="handicap" boons={hero.handicaps} />
    </section>
  );
}

function Carried({ item }: { item: Item }) {
  return (
    <span className="flex items-center gap-2 leading-none">
      <Figure {...itemArt(item)} className="size-9 shrink-0" />
      <span>
        {item.name} <span className="block text-sm text-dim">{item.detail}</span>
      </span>
    </span>
  );
}
