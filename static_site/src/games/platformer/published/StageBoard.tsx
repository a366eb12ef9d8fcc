import { Board } from "../../../kit/boards/Board.tsx";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";

/** A published stage's board, for a club. */
export default function StageBoard({ id }: { id: string }) {
  const query = useApi("/api/platformer/published/{stage_id}", {
    params: { path: { stage_id: id } },
  });
  return <Loaded from={query}>{({ board }) => <Board id={board} />}</Loaded>;
}
