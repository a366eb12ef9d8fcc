import type { ReactNode } from "react";

/** Over a run that waits for its player. A press anywhere is heard by the play screen. */
export function Ready({ children }: { children: ReactNode }) {
  return (
    <div className="absolute inset-0 grid overflow-y-auto p-3">
      <div className="typer-panel m-auto grid w-full max-w-md animate-rise grid-cols-1 gap-3 text-center short:gap-1 short:py-2">
        {children}
        <button type="button" className="button typer-go">
          <span className="pointer-coarse:hidden">Press Enter to start</span>
          <span className="not-pointer-coarse:hidden">Tap to start</span>
        </button>
      </div>
    </div>
  );
}
