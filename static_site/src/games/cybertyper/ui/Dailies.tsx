/** The game's two daily challenges. */
import { useLocation } from "wouter";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { DAILY, DAILY_SIEGE, type Mode } from "../rankings.ts";

export type DailyMode = "overdrive" | "siege";

export const dailyGame = (mode: Mode) => (mode === "siege" ? "cybertyper-siege" : "cybertyper");
export const dailyTitle = (mode: Mode) =>
  mode === "siege" ? "CyberTyper Siege" : "CyberTyper 2026";

export function TyperDaily({ mode, onStart }: { mode: DailyMode; onStart(): Promise<void> }) {
  const [, navigate] = useLocation();
  const open = (other: DailyMode) =>
    navigate(other === "siege" ? "/cybertyper/daily/siege" : "/cybertyper/daily", {
      replace: true,
    });
  return (
    <DailyDialog game={dailyGame(mode)} title={dailyTitle(mode)} onStart={onStart}>
      <div className="mb-2">
        <Tabs
          label="Challenge"
          options={{ overdrive: "Overdrive", siege: "Siege" }}
          value={mode}
          onChange={open}
        />
      </div>
      {mode === "siege" ? DAILY_SIEGE : DAILY}
    </DailyDialog>
  );
}
