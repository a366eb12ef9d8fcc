/** Perks, relics and handicaps. */
import { ChevronDown } from "lucide-react";
import type { Schemas } from "../../../kit/api.ts";
import type { Run } from "../api.ts";
import { boonArt, pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";

type Boon = Schemas["BoonView"];

const TITLES = { perk: "Perks", relic: "Relics", handicap: "Handicaps" };
type Kind = keyof typeof TITLES;

export function BoonIcon({ boon, kind, className }: { boon: Boon; kind: Kind; className: string }) {
  const handicap = { path: pathOf(boon.icon, "manacles"), tint: "#e8502e" };
  return (
    <Figure {...(kind === "handicap" ? handicap : boonArt(boon, kind))} className={className} />
  );
}

/** For a narrow screen, where the sheet is out of sight: what is held, and the way to it. */
export function BoonStrip({ hero, onOpen }: { hero: Run["hero"]; onOpen(): void }) {
  return (
    <button type="button" className="boon-strip" onClick={onOpen}>
      <span className="flex min-w-0 justify-end overflow-hidden">
        {(["perk", "relic"] as const).flatMap((kind) =>
          hero[`${kind}s`].map((boon) => (
            <BoonIcon key={boon.name} boon={boon} kind={kind} className="size-5 min-w-3" />
          )),
        )}
      </span>
      Sheet <ChevronDown size={14} aria-hidden className="shrink-0" />
    </button>
  );
}

export function BoonList({ boons, kind }: { boons: Boon[]; kind: Kind }) {
  if (boons.length === 0) return null;
  const title = TITLES[kind];
  return (
    <>
      <h3 className="caption">{title}</h3>
      <ul aria-label={title} className="grid gap-2">
        {boons.map((boon) => (
          <li key={boon.name} className="flex items-center gap-2 leading-none">
            <BoonIcon boon={boon} kind={kind} className="size-9 shrink-0" />
            <span>
              {boon.name}{" "}
              <span className="block text-sm leading-tight text-dim">{boon.detail}</span>{" "}
              {boon.price && (
                <span className="block text-sm leading-tight text-alarm">Price: {boon.price}</span>
              )}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
