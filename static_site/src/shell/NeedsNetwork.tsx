import { WifiOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Cabinet } from "../kit/cabinet.ts";
import { readyOffline } from "../kit/offline.ts";
import { lastReply, offline } from "../kit/request.ts";
import { useStore } from "../kit/store.ts";

interface Props {
  game: Cabinet;
  games: Cabinet[];
  children: ReactNode;
}

/** Stands in for a game that is opened with no network. One that is under way is left on screen. */
export function NeedsNetwork({ game, games, children }: Props) {
  const [replyAtEntry] = useState(lastReply.get);
  const reached = useStore(lastReply) !== replyAtEntry;
  if (!useStore(offline) || reached || game.playsOffline) return children;
  return (
    <div className="grid h-full place-content-center justify-items-center gap-4 p-6 text-center">
      <WifiOff size={56} color={game.glow[0]} aria-hidden />
      <h1 className="font-display text-2xl font-black">{game.title} needs a network</h1>
      <p className="text-dim">
        It is played on the arcade's server, and opens by itself when you are back online.
      </p>
      <div className="flex flex-wrap justify-center gap-3">
        {games.filter(readyOffline).map(({ title, paths }) => (
          <Link key={title} href={paths[0]} className="button button-main">
            Play {title}
          </Link>
        ))}
      </div>
    </div>
  );
}
