import { Moon } from "lucide-react";
import { Link } from "wouter";
import { visit } from "../../kit/account.ts";
import type { Cabinet } from "../../kit/cabinet.ts";
import { useStore } from "../../kit/store.ts";

export default function GameOff({ game, onResume }: { game: Cabinet; onResume(): void }) {
  const player = useStore(visit)?.player;
  return (
    <div
      data-game-off
      className="grid min-h-full place-content-center justify-items-center gap-4 p-6 text-center"
    >
      <Moon size={56} color={game.glow[0]} aria-hidden />
      <h1 className="font-display text-2xl font-black text-balance">
        {game.title} is taking a break
      </h1>
      <p className="max-w-md text-dim">
        It is turned off in this arcade for now. Scores and saved games are kept, and will be here
        when it is back.
      </p>
      <div className="flex flex-wrap justify-center gap-3">
        <Link href="/" className="button button-main">
          Back to the hall
        </Link>
        {game.resume && player && (
          <button type="button" className="button" onClick={onResume}>
            Finish a saved run
          </button>
        )}
      </div>
    </div>
  );
}
