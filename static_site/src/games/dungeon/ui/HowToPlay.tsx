import type { ReactNode } from "react";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { INTENT_KINDS } from "../intentKinds.ts";
import marks from "./marks.icons";

export function HowToPlay() {
  return (
    <div className="grid gap-3 leading-snug">
      <p>
        Your score is XP + gold, and counts only if you get out. After each guardian you may leave,
        or go deeper and risk it all. Tap a choice, or press its number.
      </p>
      <Topic title="Doors and insight">
        A door shows what kind of room is behind it, and more skulls mean more danger. Hints are
        always true. Insight, from Intelligence of 12 or more and some perks and relics, adds names,
        traps and at last the loot.
      </Topic>
      <Topic title="Intents">
        The badge above a monster is what it will do next, with its damage. Tap one in a fight to
        have it explained.
      </Topic>
      <ul className="grid gap-1.5 text-sm leading-tight">
        {Object.values(INTENT_KINDS).map(({ icon, word, does, answer }) => (
          <li key={word} className="flex items-center gap-2">
            <Glyph path={marks[icon]} className="size-6 shrink-0 text-gold" />
            <span>
              <b>{word}.</b> {does} <span className="text-dim">{answer}</span>
            </span>
          </li>
        ))}
      </ul>
      <Topic title="Defend, parry and exposed">
        Defend cuts every blow to a quarter until your next turn. It also gives 1 focus, which pays
        for abilities, but not twice running. Defending against a smash parries it, and leaves the
        monster exposed: your next blow at it cannot miss, and does double.
      </Topic>
      <Topic title="Interrupts">
        Enough damage cancels a smash, heal, summons or escape. The badge says how much.
      </Topic>
      <Topic title="Finish them">
        When you are clearly winning, this plays the rest of the fight for you, at about the cost in
        HP that it shows. It stops before any round that could kill you.
      </Topic>
    </div>
  );
}

function Topic({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h3 className="font-display text-gold">{title}</h3>
      <p>{children}</p>
    </section>
  );
}
