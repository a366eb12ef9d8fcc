import { Loaded } from "../../../kit/ui/Loaded.tsx";
import Leaderboard from "../ui/Leaderboard.tsx";
import { useList } from "./api.ts";

/** A list's boards, for a club. They open on the Sprint, as a club's contests and races do. */
export default function ListBoards({ id }: { id: string }) {
  return (
    <Loaded from={useList(id, 0)}>
      {({ boards }) => (
        <Leaderboard
          first={{ mode: "sprint" }}
          boardOf={(discipline) => boards[discipline] ?? ""}
        />
      )}
    </Loaded>
  );
}
