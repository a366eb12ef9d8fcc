import { CalendarDays, Hammer, Users } from "lucide-react";
import { Link } from "wouter";

const ENTRANCES = [
  ["/platformer/daily", "Dailies", CalendarDays],
  ["/platformer/stages", "Shared stages", Users],
  ["/platformer/make", "Make a stage", Hammer],
] as const;

/** Quiet links to all that lies beside the arcade's own stages. */
export function Entrances({ className }: { className: string }) {
  return (
    <nav aria-label="More to play" className={`flex ${className}`}>
      {ENTRANCES.map(([href, label, Glyph]) => (
        <Link
          key={href}
          href={href}
          className="flex min-h-11 items-center justify-center gap-x-1.5 text-center text-sm font-semibold text-dim hover:text-gold"
        >
          <Glyph size={18} className="shrink-0 text-cyan" aria-hidden />
          {label}
        </Link>
      ))}
    </nav>
  );
}
