import { percent } from "../../../kit/format.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import type { Monster } from "../api.ts";
import { describeIntent, figuresOf, type Intent } from "../intents.ts";
import marks from "./marks.icons";

const LOOKS: Record<Intent["kind"], [icon: string, word: string]> = {
  strike: ["pointy-sword", "Strike"],
  flurry: ["crossed-swords", "Flurry"],
  wind_up: ["hourglass", "Winds up"],
  smash: ["flat-hammer", "Smash"],
  guard: ["checked-shield", "Guard"],
  heal: ["heart-plus", "Heal"],
  steal: ["grab", "Steal"],
  summon: ["hunting-horn", "Summon"],
  run: ["run", "Run"],
  idle: ["night-sleep", "Idle"],
};

/** What a monster will do next. Each kind has its own icon and word, as well as a colour. */
export function IntentBadge({ monster }: { monster: Monster }) {
  const { intent, hp, chance_to_be_hit } = monster;
  if (!intent || hp === 0) return null;
  const [icon, word] = LOOKS[intent.kind];
  const figures = figuresOf(intent);
  const rolled = intent.kind === "strike" || intent.kind === "flurry";
  return (
    <div
      key={intent.kind}
      role="img"
      aria-label={describeIntent(intent)}
      title={intent.text}
      className="intent"
      data-intent={intent.kind}
    >
      <Glyph path={marks[icon]} className="size-[1.7em]" />
      <span>
        {figures && (
          <small>
            {word} {rolled && percent(chance_to_be_hit)}
          </small>
        )}
        <b>{figures || word}</b>
      </span>
      {Boolean(intent.breaks_at) && <em>{intent.breaks_at} damage stops it</em>}
    </div>
  );
}
