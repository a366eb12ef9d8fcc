import { Play } from "lucide-react";
import type { ComponentProps } from "react";
import { Link, useRoute } from "wouter";

interface Of {
  game: string;
  run: string;
}

/** From the game's own page it opens a new tab, since leaving would lose a paused run or a result. */
export function ReplayLink({ game, run, ...anchor }: Of & Omit<ComponentProps<"a">, "ref">) {
  const [inGame] = useRoute(`/${game}`);
  const href = `/${game}/watch/${run}`;
  if (inGame) return <a {...anchor} href={href} target="_blank" rel="noopener" />;
  return <Link {...anchor} href={href} />;
}

export function WatchLink({
  what,
  className = "size-9",
  ...of
}: Of & { what?: string; className?: string }) {
  return (
    <ReplayLink
      {...of}
      aria-label={`Watch ${what}`}
      title="Watch"
      className={`icon-button -mr-2 shrink-0 ${className}`}
    >
      <Play size={16} aria-hidden />
    </ReplayLink>
  );
}
