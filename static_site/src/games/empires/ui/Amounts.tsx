import { figure } from "../../../kit/format.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { type Gain, RESOURCES, type Resources, SKILLS } from "../api.ts";
import icons from "../render/realm.icons";

/** Everything that is counted: its name, icon and ink. */
export const COUNTED = {
  peasants: ["peasants", "farmer", "text-[#55621c]"],
  coins: ["coins", "two-coins", "text-[#96600a]"],
  scrolls: ["scrolls", "scroll-unfurled", "text-[#2d5a7a]"],
  fear: ["Fear", "daemon-skull", "text-[#8a1c14]"],
  magic: ["Magic", "magic-swirl", "text-[#5f2f8f]"],
  trading: ["Trading", "shaking-hands", "text-[#96600a]"],
  wisdom: ["Wisdom", "owl", "text-[#1f6258]"],
  points: ["skill points", "upgrade", "text-[#5f2f8f]"],
  renown: ["renown", "laurels", "text-[#8a1c14]"],
} as const;

const LIST = new Intl.ListFormat("en-GB");

export type Counted = keyof typeof COUNTED;
export type Amount = [what: Counted, howMany: number];

export function amountsOf(counted: Gain | Resources): Amount[] {
  const all: Amount[] =
    "renown" in counted
      ? [
          ...amountsOf(counted.resources),
          ...SKILLS.map((skill): Amount => [skill, counted.skills[skill] ?? 0]),
          ["points", counted.skill_points],
          ["renown", counted.renown],
        ]
      : RESOURCES.map((resource) => [resource, counted[resource]]);
  return all.filter(([, howMany]) => howMany !== 0);
}

export function nameOf([what, howMany]: Amount): string {
  return Math.abs(howMany) === 1 ? COUNTED[what][0].replace(/s$/, "") : COUNTED[what][0];
}

/** "2 peasants and 1 scroll" */
export function inWords(resources: Resources): string {
  const parts = amountsOf(resources).map((amount) => `${figure(amount[1])} ${nameOf(amount)}`);
  return LIST.format(parts);
}

export function Sign({ of, className = "size-4" }: { of: Counted; className?: string }) {
  const [, icon, ink] = COUNTED[of];
  return <Glyph path={icons[icon]} className={`${className} ${ink}`} />;
}

interface Props {
  of: Amount[];
  signed?: boolean;
  /** Leaves the names to screen readers. */
  brief?: boolean;
}

export function Amounts({ of, signed, brief }: Props) {
  if (of.length === 0) return null;
  return (
    <span className="inline-flex flex-wrap gap-x-2.5 align-top">
      {of.map(([what, howMany]) => (
        <span key={what} className="relative inline-flex items-center gap-0.5 whitespace-nowrap">
          <Sign of={what} />
          <b>{`${signed && howMany > 0 ? "+" : ""}${figure(howMany).replace("-", "−")}`}</b>
          <span className={brief ? "sr-only" : ""}> {nameOf([what, howMany])}</span>
        </span>
      ))}
    </span>
  );
}
