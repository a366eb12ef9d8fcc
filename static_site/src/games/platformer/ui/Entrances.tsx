import { CalendarDays, Hammer, Sunrise, Users } from "lucide-react";
import { Link } from "wouter";

const ENTRANCES = [
  ["/platformer/daily", "Daily surprise", CalendarDays],
  ["/platformer/daily/stage", "New daily stage", Sunrise],
  ["/platformer/stages", "Shared stages", Users],
  ["/platformer/make", "Make a stage", Hammer],
] as const;

/** Quiet links to all that lies beside the arcade's own stages. */
export function Entrances({ className }: { className: string }) {
  return (
    <nav aria-label="More to play" className={className}>
      {ENTRANCES.map(([href, label, Glyph]) => (
        <Link
          key={href}
          href={href}
          className="flex min-h-11 items-center gap-1.5 text-sm font-semibold text-dim hover:text-gold"
        >
          <Glyph size={18} className="shrink-0 text-cyan" aria-hidden />
          {label}
        </Link>
      ))}
    </nav>
  );
}
