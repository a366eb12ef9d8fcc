import { Trophy } from "lucide-react";
import { Suspense, useState } from "react";
import { Board } from "../../kit/boards/Board.tsx";
import { OnlyClub } from "../../kit/boards/scope.ts";
import type { Creation } from "../../kit/creations/creation.ts";
import { Loaded, Spinner } from "../../kit/ui/Loaded.tsx";
import { useCreationKinds, useGames } from "../games.ts";
import { Section, Select } from "../parts.tsx";
import type { Club } from "./club.ts";
import { useShelf } from "./Shelf.tsx";

export function Boards({ club }: { club: Club }) {
  return (
    <Section title="Boards" icon={Trophy}>
      <OnlyClub value={club.id}>
        <Loaded from={useShelf(club)}>{({ creations }) => <Chosen shelf={creations} />}</Loaded>
      </OnlyClub>
      <p className="text-sm text-dim">
        Every other board, whether of a stage, a word list or a daily, has a club view too. Choose
        the club above its rows.
      </p>
    </Section>
  );
}

/** The shelf's boards come first, since they are of what the club plays. */
function Chosen({ shelf }: { shelf: Creation[] }) {
  const kinds = useCreationKinds();
  const shelved = shelf.flatMap(({ id, title, kind }) => {
    const { Leaderboard, noun } = kinds.find((each) => each.id === kind) ?? {};
    return Leaderboard ? { id, title: `${title} (${noun})`, Shown: Leaderboard } : [];
  });
  const usual = useGames().flatMap((game) =>
    Object.entries(game.boards).map(([id, title]) => ({
      id,
      title: `${game.title}: ${title}`,
      Shown: Board,
    })),
  );
  const all = [...shelved, ...usual];
  const [wanted, setWanted] = useState(all[0]?.id);
  const chosen = all.find(({ id }) => id === wanted) ?? all[0];
  return (
    <>
      <Select label="Board" value={chosen?.id} onChange={({ target }) => setWanted(target.value)}>
        {all.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Select>
      <div className="[--board-height:max(12rem,100dvh-31rem)]">
        <Suspense fallback={<Spinner />}>{chosen && <chosen.Shown id={chosen.id} />}</Suspense>
      </div>
    </>
  );
}
