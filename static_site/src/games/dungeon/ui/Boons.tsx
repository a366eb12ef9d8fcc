/** Perks, relics and handicaps. */
import type { Schemas } from "../../../kit/api.ts";
import { pathOf } from "../render/art.ts";
import { Figure } from "../render/Figure.tsx";

type Boon = Schemas["BoonView"];

const KINDS = {
  perk: { title: "Perks", icon: "angel-wings", tint: "#7fb8f0" },
  relic: { title: "Relics", icon: "lantern-flame", tint: "#f0b840" },
  handicap: { title: "Handicaps", icon: "manacles", tint: "#e8502e" },
};
type Kind = keyof typeof KINDS;

export function BoonIcon({ boon, kind, className }: { boon: Boon; kind: Kind; className: string }) {
  const { icon, tint } = KINDS[kind];
  return <Figure path={pathOf(boon.icon, icon)} tint={tint} className={className} />;
}

export function BoonList({ boons, kind }: { boons: Boon[]; kind: Kind }) {
  if (boons.length === 0) return null;
  const { title } = KINDS[kind];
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
