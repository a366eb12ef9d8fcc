/** The monsters and relics that the player has met, among the outlines of those to come. */
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Schemas } from "../../../kit/api.ts";
import { useMusic } from "../../../kit/music.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { DEPTHS } from "../api.ts";
import { Vault } from "../render/Vault.tsx";
import { SONGS } from "../songs.ts";
import { MonsterEntry, RelicEntry } from "./BestiaryEntries.tsx";
import "./bestiary.css";

type Entry = { met: object | null };

const tally = (entries: Entry[]) =>
  `${entries.filter(({ met }) => met).length} of ${entries.length}`;

export default function Bestiary() {
  const bestiary = useApi("/api/dungeon/bestiary");
  useMusic(SONGS.cellars.exploring);
  return (
    <div className="relative h-full">
      <Vault depth={2} seed="bestiary" />
      <div className="absolute inset-0 overflow-y-auto p-2 sm:p-4">
        <div className="slab mx-auto grid max-w-6xl animate-rise grid-cols-1 gap-3 bg-panel/92 shadow-2xl sm:p-5">
          <div className="flex items-center gap-2">
            <Link href="/dungeon" aria-label="Back to the start screen" className="icon-button">
              <ArrowLeft size={20} aria-hidden />
            </Link>
            <h1 className="font-display text-3xl text-gold [text-shadow:0_0_24px_#ff7a1f]">
              Bestiary
            </h1>
          </div>
          <Loaded from={bestiary}>{(value) => <Pages {...value} />}</Loaded>
        </div>
      </div>
    </div>
  );
}

function Pages({ monsters, relics }: Schemas["Bestiary"]) {
  const [page, setPage] = useState<"monsters" | "relics">("monsters");
  const options = { monsters: `Monsters: ${tally(monsters)}`, relics: `Relics: ${tally(relics)}` };
  const blank = !(page === "relics" ? relics : monsters).some(({ met }) => met);
  return (
    <>
      {relics.length > 0 && <Tabs label="List" options={options} value={page} onChange={setPage} />}
      {blank && (
        <p className="text-center text-dim italic">
          These pages are blank. They fill as you meet {page} in the dungeon.
        </p>
      )}
      {page === "relics" ? (
        <Shelf title="Relics" entries={relics} show={(relic) => <RelicEntry {...relic} />} />
      ) : (
        DEPTHS.map((title, index) => (
          <Shelf
            key={title}
            title={title}
            entries={monsters.filter(({ depth }) => depth === index + 1)}
            show={(monster) => <MonsterEntry {...monster} />}
          />
        ))
      )}
    </>
  );
}

/** Those that have been met have cards, and the rest stand in a row below them. */
function Shelf<T extends Entry>(props: { title: string; entries: T[]; show(entry: T): ReactNode }) {
  const { title, entries, show } = props;
  const items = (met: boolean) =>
    [...entries.entries()]
      .filter(([, entry]) => Boolean(entry.met) === met)
      .map(([place, entry]) => <li key={place}>{show(entry)}</li>);
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-2">
      <h2 className="flex items-baseline justify-between border-b border-edge font-display text-lg text-gold">
        {title} <span className="font-sans text-sm text-dim">{tally(entries)} met</span>
      </h2>
      <ul className="bestiary-cards empty:hidden">{items(true)}</ul>
      <ul className="flex flex-wrap gap-1.5 empty:hidden">{items(false)}</ul>
    </section>
  );
}
