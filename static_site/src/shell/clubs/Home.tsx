import { AddPassword } from "./AddPassword.tsx";
import type { Club } from "./club.ts";
import { Contests } from "./contests/Contests.tsx";
import { Race } from "./contests/Race.tsx";
import { RecentBests } from "./RecentBests.tsx";
import { Shelf } from "./Shelf.tsx";

export function Home({ club }: { club: Club }) {
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,3fr)]">
      <div className="grid grid-cols-1 gap-4">
        <Race club={club} />
        <Contests club={club} />
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Shelf club={club} />
        <RecentBests club={club} />
        <AddPassword club={club} />
      </div>
    </div>
  );
}
