import { WifiOff } from "lucide-react";
import { offline } from "../request.ts";
import { useStore } from "../store.ts";

/** For a game's menu: says, while there is no network, what a run will be. */
export function OfflineNote({ children }: { children: string }) {
  if (!useStore(offline)) return null;
  return (
    <p role="status" className="text-center text-sm text-gold">
      <WifiOff className="mr-1.5 inline size-4 align-[-0.15em]" aria-hidden />
      {children}
    </p>
  );
}

/** For the screen of a run that began offline. */
export function UnrankedTag({ className }: { className: string }) {
  return (
    <p
      className={`pointer-events-none absolute flex items-center gap-1 bg-night/80 px-2 py-0.5 font-sans text-xs text-gold ${className}`}
    >
      <WifiOff size={12} aria-hidden />
      Offline · unranked
    </p>
  );
}
