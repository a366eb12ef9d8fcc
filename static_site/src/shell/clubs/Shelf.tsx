/** The club's own word lists, stages and whatever else the games let players make. */
import { Library, Plus, X } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api } from "../../kit/api.ts";
import { SELDOM } from "../../kit/contests/polling.ts";
import type { Creation } from "../../kit/creations/creation.ts";
import { useApi } from "../../kit/query.ts";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Confirm, type Question } from "../Confirm.tsx";
import { useCreationKinds } from "../games.ts";
import { Empty, Section, SMALL_BUTTON, Written } from "../parts.tsx";
import { type Club, type CreationKind, inClub } from "./club.ts";
import { ShelfDialog } from "./ShelfDialog.tsx";

export const useShelf = (club: Club) =>
  useApi("/api/clubs/{club_id}/shelf", { ...inClub(club), options: SELDOM });

export function Shelf({ club }: { club: Club }) {
  const shelf = useShelf(club);
  const kinds = useCreationKinds();
  const [adding, setAdding] = useState<CreationKind | null>(null);
  const [question, ask] = useState<Question | null>(null);
  const { leader } = club.me;
  function askToRemove({ id, title }: Creation) {
    const params = { path: { club_id: club.id, creation_id: id } };
    ask({
      title: "Take it off the shelf?",
      says: `${title} is not deleted, and a contest that plays it goes on.`,
      verb: "Take it off",
      work: () => api.delete("/api/clubs/{club_id}/shelf/{creation_id}", { params }),
    });
  }
  return (
    <Section title="Shelf" icon={Library}>
      <Loaded from={shelf}>
        {({ creations }) =>
          creations.length === 0 ? (
            <Empty>
              {leader
                ? "What you add here, the whole club can play."
                : "Your leaders have put nothing here yet."}
            </Empty>
          ) : (
            <ul className="grid grid-cols-1 gap-1.5">
              {creations.map((creation) => (
                <li key={creation.id} className="flex items-center rounded-lg bg-white/5">
                  <Item creation={creation} kind={kinds.find(({ id }) => id === creation.kind)} />
                  {leader && (
                    <button
                      type="button"
                      className="icon-button"
                      aria-label={`Take ${creation.title} off the shelf`}
                      onClick={() => askToRemove(creation)}
                    >
                      <X size={16} aria-hidden />
                    </button>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {leader && (
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {kinds.map((kind) => (
            <button
              key={kind.id}
              type="button"
              className={SMALL_BUTTON}
              onClick={() => setAdding(kind)}
            >
              <Plus size={16} aria-hidden />
              Add a {kind.noun}
            </button>
          ))}
        </div>
      )}
      {adding && <ShelfDialog club={club} kind={adding} onClose={() => setAdding(null)} />}
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </Section>
  );
}

function Item({ creation, kind }: { creation: Creation; kind?: CreationKind }) {
  const title = <Written className="block font-semibold">{creation.title}</Written>;
  if (!kind) return <span className="min-w-0 flex-1 p-3">{title}</span>;
  return (
    <Link
      href={`${kind.path}/${creation.id}`}
      className="flex min-w-0 flex-1 items-center gap-3 rounded-lg p-1.5 transition hover:bg-white/10"
    >
      {kind.game.still && (
        <img src={kind.game.still} alt="" className="size-11 shrink-0 rounded-md object-cover" />
      )}
      <span className="min-w-0">
        {title}
        <span className="block text-xs text-dim">
          {kind.game.title} {kind.noun}
        </span>
      </span>
    </Link>
  );
}
