import { useLocation } from "wouter";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { DAILY, DAILY_STAGE, dailyAt, NEW_STAGE } from "../boards.ts";

const ADDRESSES = { surprise: "/platformer/daily", stage: "/platformer/daily/stage" };

/** The way in to whichever of the game's two daily challenges the address names. */
export function Dailies({ onStart }: { onStart(stage: string): Promise<void> }) {
  const [address, navigate] = useLocation();
  const isNew = address.startsWith(ADDRESSES.stage);
  const stage = isNew ? NEW_STAGE : "1-1";
  return (
    <DailyDialog {...dailyAt(stage)} onStart={() => onStart(stage)}>
      <div className="mb-2">
        <Tabs
          label="Challenge"
          options={{ surprise: "From the map", stage: "Fresh stage" }}
          value={isNew ? "stage" : "surprise"}
          onChange={(other) => navigate(ADDRESSES[other], { replace: true })}
        />
      </div>
      {isNew ? DAILY_STAGE : DAILY}
    </DailyDialog>
  );
}
