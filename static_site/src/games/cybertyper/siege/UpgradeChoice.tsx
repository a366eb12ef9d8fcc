import { type CSSProperties, useEffect } from "react";
import { dialogOpen } from "../../../kit/input.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { timesTaken } from "../rules/siege/state.ts";
import { CHOICE_GUARD_TICKS } from "../rules/siege/tuning.ts";
import type { SiegeSession } from "../sessions/siege.ts";
import { CARDS } from "./lore.ts";

/** The field keeps the focus, and a phone its keyboard. The cards take a tap or their digit. */
export function UpgradeChoice({ session }: { session: SiegeSession }) {
  const { run } = session;
  useEffect(() => {
    // By its place, since a French keyboard needs Shift for a digit.
    function choose(event: KeyboardEvent) {
      const [, digit] = /^(?:Digit|Numpad)([123])$/.exec(event.code) ?? [];
      if (!digit || event.ctrlKey || event.metaKey || event.altKey || dialogOpen()) return;
      event.preventDefault();
      if (!event.repeat) session.choose(Number(digit) - 1);
    }
    addEventListener("keydown", choose);
    return () => removeEventListener("keydown", choose);
  }, [session]);

  return (
    <section
      aria-label="Choose an upgrade"
      data-settling={run.tick < run.offeredAt + CHOICE_GUARD_TICKS}
      className="siege-choice"
    >
      <h2 aria-live="polite">
        <span className="typer-shout">Wave {run.wave} cleared</span>
        <span className="caption text-ink">Choose an upgrade</span>
      </h2>
      {run.offer.map((id, index) => {
        const [{ name, icon, color, does }, times] = [CARDS[id], timesTaken(run, id) + 1];
        return (
          <button
            key={id}
            type="button"
            tabIndex={-1}
            aria-keyshortcuts={String(index + 1)}
            className="siege-card"
            style={{ "--tint": color, animationDelay: `${150 + index * 90}ms` } as CSSProperties}
            onClick={() => session.choose(index)}
          >
            <kbd>{index + 1}</kbd>
            <Glyph path={icon} className="" />
            <b>
              {name}
              {times > 1 && id !== "repair" && id !== "pulse" && ` ${times}`}
            </b>
            <span>{does(times)}</span>
          </button>
        );
      })}
    </section>
  );
}
