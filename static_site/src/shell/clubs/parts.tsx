/** The pieces that the club's screens are built from. */
import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { scoreIn } from "../../kit/format.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import "@fontsource/jetbrains-mono/latin-700.css";

export const CARD = "rounded-2xl border border-edge bg-panel/85 p-4 max-sm:p-3";
export const ROW = "flex min-h-11 items-center gap-2 rounded-lg bg-white/5 px-3";
export const SMALL_BUTTON = "button min-h-10 px-3 text-sm";
/** For codes, whose letters must not be mistaken from the back of a room. */
export const CODE = "font-['JetBrains_Mono',monospace] font-bold";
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

/** A shield with the club's initials, in a colour that follows from its name. */
export function Crest({ name, className }: { name: string; className: string }) {
  const hue = [...name].reduce((sum, each) => (sum * 31 + (each.codePointAt(0) ?? 0)) % 360, 7);
  const initials = (name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? []).slice(0, 2).join("");
  const trim = `oklch(0.85 0.16 ${hue})`;
  return (
    <svg viewBox="0 0 48 54" className={`shrink-0 ${className}`} aria-hidden="true">
      <path
        d="M24 2 45 8v20c0 12-9 20-21 24C12 48 3 40 3 28V8z"
        fill={`oklch(0.36 0.14 ${hue})`}
        stroke={trim}
        strokeWidth="2.5"
        strokeLinejoin="round"
      />
      <path d="M24 2 45 8v20c0 12-9 20-21 24z" opacity="0.2" />
      <path d="m15 37 9 6 9-6" fill="none" stroke={trim} strokeWidth="2.5" />
      <text
        x="24"
        y="30"
        textAnchor="middle"
        className="fill-white font-display text-[15px] font-black"
      >
        {initials.toUpperCase()}
      </text>
    </svg>
  );
}

export interface Question {
  title: string;
  /** What would follow. */
  says: ReactNode;
  /** The label of the button that does it. */
  verb: string;
  work(): Promise<unknown>;
  after?(): void;
}

export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const action = useAction();
  function done() {
    onClose();
    question.after?.();
  }
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p className="mb-3 text-dim">{question.says}</p>
      <Failure of={action} className="mb-2 text-sm" />
      <div className="grid grid-cols-2 gap-2">
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <button
          type="button"
          className="button border-alarm bg-alarm px-2 text-night"
          aria-busy={action.busy}
          onClick={() => action.run(question.work, done)}
        >
          {question.verb}
        </button>
      </div>
    </Dialog>
  );
}

export function LeadersSee({ sentences }: { sentences: string[] }) {
  return (
    <ul
      aria-label="Who sees what"
      className="grid list-disc gap-2 pl-5 text-sm text-dim marker:text-pink"
    >
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
