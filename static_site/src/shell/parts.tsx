/** The pieces that the clubs' and the console's screens are built from. */
import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { scoreIn } from "../kit/format.ts";

export const CARD = "rounded-2xl border border-edge bg-panel/85 p-4 max-sm:p-3";
export const ROW = "flex min-h-11 items-center gap-2 rounded-lg bg-white/5 px-3";
export const SMALL_BUTTON = "button min-h-10 px-3 text-sm";
export const QUIET_LINK = "inline-block py-2 text-sm text-cyan underline";

export function Screen({ width, children }: { width: string; children: ReactNode }) {
  return (
    <div className="min-h-full bg-radial-[at_50%_0] from-[#2a1458] to-night to-70%">
      <div className={`mx-auto grid grid-cols-1 gap-4 p-3 pb-8 sm:p-6 ${width}`}>{children}</div>
    </div>
  );
}

interface SectionProps {
  title: string;
  icon: LucideIcon;
  /** Buttons beside the heading. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, icon: Icon, actions, children }: SectionProps) {
  const heading = useId();
  return (
    <section aria-labelledby={heading} className={`grid grid-cols-1 content-start gap-3 ${CARD}`}>
      <div className="flex flex-wrap items-center gap-2">
        <h2 id={heading} className="mr-auto flex items-center gap-2 font-display text-lg font-bold">
          <Icon size={20} className="text-pink" aria-hidden />
          {title}
        </h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

export function Empty({ children }: { children: ReactNode }) {
  return <p className="px-2 py-4 text-center text-dim">{children}</p>;
}

/** What a player has written, in whichever direction it runs. */
export function Written({ children, className = "" }: { children: string; className?: string }) {
  return (
    <bdi translate="no" className={`wrap-anywhere ${className}`}>
      {children}
    </bdi>
  );
}

/** Our own words, in which each “quotation” is a player's and runs in its own direction. */
export function Sentence({ children }: { children: string }) {
  return children.split(/“([^”]*)”/).map((part, place) =>
    place % 2 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts never change places
      <span key={place}>
        “<Written>{part}</Written>”
      </span>
    ) : (
      part
    ),
  );
}

export function Select({ label, ...select }: ComponentProps<"select"> & { label: string }) {
  const id = useId();
  return (
    <div className="grid grid-cols-1 gap-1">
      <label htmlFor={id} className="caption">
        {label}
      </label>
      <select id={id} className="field truncate bg-night px-2" {...select} />
    </div>
  );
}

export function Score({ of, unit }: { of: number; unit: string | null }) {
  const [shown, unitName] = scoreIn(unit, of);
  return (
    <span className="font-semibold whitespace-nowrap tabular-nums">
      {shown}
      {unitName && <span className="text-xs font-normal text-dim"> {unitName}</span>}
    </span>
  );
}
