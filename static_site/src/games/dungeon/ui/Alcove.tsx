import type { ReactNode } from "react";
import { threshold } from "../render/sets.tsx";
import { Vault } from "../render/Vault.tsx";

/** A panel in a room. It hangs from the top, so that its buttons stay put as more of it loads. */
export function Alcove({ children }: { children: ReactNode }) {
  return (
    <div className="relative grid min-h-full grid-cols-1 items-start justify-items-center p-3 short:p-1.5 lg:pt-[max(0.75rem,50dvh-21rem)]">
      <Vault depth={1} seed="threshold" set={threshold} />
      <div className="slab relative grid w-[min(32rem,100%)] animate-rise grid-cols-1 gap-3 bg-panel/92 p-4 shadow-2xl short:w-[min(52rem,100%)] short:grid-cols-2 short:items-start short:gap-y-1.5 short:py-2">
        {children}
      </div>
    </div>
  );
}
