import { Trophy } from "lucide-react";
import { use, useState } from "react";
import { Board } from "../../kit/boards/Board.tsx";
import { OnlyClub } from "../../kit/boards/scope.ts";
import { Games } from "../games.ts";
import { Section, Select } from "../parts.tsx";
import type { Club } from "./club.ts";

export function Boards({ club }: { club: Club }) {
  const games = use(Games);
  const [id, setId] = useState(games.flatMap(({ boards }) => Object.keys(boards))[0]);
  return (
    <Section title="Boards" icon={Trophy}>
      <Select label="Board" value={id} onChange={({ target }) => setId(target.value)}>
        {games.flatMap((game) =>
          Object.entries(game.boards).map(([id, title]) => (
            <option key={id} value={id}>
              {game.title}: {title}
            </option>
          )),
        )}
      </Select>
      <div className="[--board-height:max(12rem,100dvh-31rem)]">
        <OnlyClub value={club.id}>{id && <Board id={id} />}</OnlyClub>
      </div>
      <p className="text-sm text-dim">
        Every other board, whether of a stage, a word list or a daily, has a club view too. Choose
        the club above its rows.
      </p>
    </Section>
  );
}
