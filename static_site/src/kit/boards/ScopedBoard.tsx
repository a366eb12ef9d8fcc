import type { ComponentProps } from "react";
import type { Schemas } from "../api.ts";
import { PagedBoard } from "./PagedBoard.tsx";
import { chooseClub, useScope } from "./scope.ts";

interface Props extends ComponentProps<typeof PagedBoard> {
  fetchForClub(clubId: string): Promise<Schemas["BoardPage"]>;
}

/** A board, which a member of a club can narrow to that club. */
export function ScopedBoard({ fetchForClub, ...everyones }: Props) {
  const { club, clubs } = useScope();
  const shown = club
    ? {
        ...everyones,
        board: `${everyones.board} ${club}`,
        fetchPage: () => fetchForClub(club),
        whenEmpty: "Nobody in the club has a score here yet.",
        whenAbsent: "You have no score on this board yet.",
        ofClub: true,
      }
    : everyones;
  return (
    <div className="grid grid-cols-1 gap-2 short:gap-1">
      {clubs.length > 0 && (
        <select
          aria-label="Whose scores"
          className="field min-h-9 truncate bg-night px-2 font-sans"
          value={club ?? ""}
          onChange={({ target }) => chooseClub(target.value || null)}
        >
          <option value="">Everyone</option>
          {clubs.map(({ id, name }) => (
            <option key={id} value={id} translate="no">
              {name}
            </option>
          ))}
        </select>
      )}
      <PagedBoard key={shown.board} {...shown} />
    </div>
  );
}
