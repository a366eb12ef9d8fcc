import type { ReactNode } from "react";
import { Vault } from "../render/Vault.tsx";

/** A panel in the middle of a room. */
export function Alcove({ children }: { children: ReactNode }) {
  return (
    <div className="relative grid min-h-full grid-cols-1 place-items-center p-3">
      <Vault depth={1} seed="threshold" />
      <div className="slab relative grid w-[min(32rem,100%)] animate-rise grid-cols-1 gap-3 bg-panel/92 p-4 shadow-2xl">
        {children}
      </div>
    </div>
  );
}
