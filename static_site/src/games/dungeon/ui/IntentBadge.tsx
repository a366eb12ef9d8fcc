import { percent } from "../../../kit/format.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import type { Monster } from "../api.ts";
import { INTENT_KINDS } from "../intentKinds.ts";
import { describeIntent, figuresOf } from "../intents.ts";
import marks from "./marks.icons";

interface Props {
  monster: Monster;
  /** Makes it a button. */
  onExplain?(): void;
}

/** What a monster will do next. Each kind has its own icon and word, as well as a colour. */
export function IntentBadge({ monster, onExplain }: Props) {
  const { intent, hp, chance_to_be_hit } = monster;
  if (!intent || hp === 0) return null;
  const { icon, word } = INTENT_KINDS[intent.kind];
  const figures = figuresOf(intent);
  const rolled = intent.kind === "strike" || intent.kind === "flurry";
  const badge = (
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
  if (!onExplain) return badge;
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className="flex w-full cursor-help justify-center text-left"
      onClick={onExplain}
    >
      {badge}
    </button>
  );
}
