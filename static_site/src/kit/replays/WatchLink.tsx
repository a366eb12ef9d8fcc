import { Play } from "lucide-react";
import { Link } from "wouter";

export function WatchLink({ game, run, what }: { game: string; run: string; what?: string }) {
  return (
    <Link
      href={`/${game}/watch/${run}`}
      aria-label={`Watch ${what}`}
      title="Watch"
      className="icon-button -mr-2 size-9"
    >
      <Play size={16} aria-hidden />
    </Link>
  );
}
