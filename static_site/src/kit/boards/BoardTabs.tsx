import { useState } from "react";
import { Tabs } from "../ui/Tabs.tsx";
import { Board } from "./Board.tsx";

export interface Boards {
  /** Titles by board id. */
  boards: Record<string, string>;
  /** The one to open on; by default the first. */
  first?: string;
}

/** A game's leaderboards, one at a time. */
export default function BoardTabs({ boards, first }: Boards) {
  const ids = Object.keys(boards);
  const [id, setId] = useState(first ?? ids[0]);
  if (!id) return null;
  return (
    <div className="grid grid-cols-1 gap-2 short:gap-1 [&>fieldset]:flex-wrap max-sm:[&>fieldset>*]:px-1">
      {ids.length > 1 && <Tabs label="Board" options={boards} value={id} onChange={setId} />}
      <Board id={id} />
    </div>
  );
}
