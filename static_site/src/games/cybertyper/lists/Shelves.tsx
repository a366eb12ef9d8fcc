/** The page of word lists: the course, the other shipped lists, and those that players have made. */

import { Heart, Plus } from "lucide-react";
import { type ComponentProps, useRef } from "react";
import { Link, useSearchParams } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { useListing } from "../../../kit/arcade.ts";
import { CreationBrowser } from "../../../kit/creations/Browser.tsx";
import type { Creation } from "../../../kit/creations/creation.ts";
import { figure, plural } from "../../../kit/format.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Backdrop } from "../ui/Backdrop.tsx";
import { PageHeading } from "../ui/PageHeading.tsx";
import { KIND, NEW_LIST, pageOf, type ShippedList, useShelf } from "./api.ts";
import { Course } from "./Course.tsx";
import "./lists.css";

export default function Shelves() {
  const shelf = useShelf();
  const [member, listing] = [useMember(), useListing()];
  const own = member || !listing;
  const players = useRef<HTMLElement>(null);
  const [, setSearch] = useSearchParams();
  function showPlayers() {
    setSearch({ shelf: own ? "mine" : "listed" }, { replace: true });
    players.current?.focus({ preventScroll: true });
    players.current?.scrollIntoView();
  }
  return (
    <Backdrop>
      <div className="mx-auto grid w-full max-w-5xl animate-rise grid-cols-1 content-start gap-3">
        <PageHeading title="Word lists">
          <button type="button" className="button max-sm:px-2" onClick={showPlayers}>
            {own ? "My lists" : "Players' lists"}
          </button>
          <Link href={NEW_LIST} className="button button-main max-sm:gap-1 max-sm:px-2">
            <Plus size={18} aria-hidden /> Make a list
          </Link>
        </PageHeading>
        <Section title="Learn the keys">
          <Loaded from={shelf}>{({ course }) => <Course lessons={course} />}</Loaded>
        </Section>
        {shelf.value && (
          <Section title="Build your speed">
            <ul className="grid grid-cols-2 gap-2 lg:grid-cols-4">
              {shelf.value.others.map((list) => (
                <li key={list.id} className="grid grid-cols-1">
                  <ShippedCard list={list} />
                </li>
              ))}
            </ul>
          </Section>
        )}
        <Section title="Made by players" ref={players} tabIndex={-1}>
          <CreationBrowser
            kind={KIND}
            nouns="lists"
            className="grid grid-cols-1 gap-2 sm:grid-cols-2 lg:grid-cols-3"
            card={(creation) => <PlayersCard creation={creation} />}
          />
        </Section>
      </div>
    </Backdrop>
  );
}

function Section({ title, children, ...rest }: ComponentProps<"section">) {
  return (
    <section
      {...rest}
      aria-label={title}
      className="typer-panel grid scroll-mt-3 grid-cols-1 gap-3 outline-none max-sm:p-3"
    >
      <h2 className="list-heading">{title}</h2>
      {children}
    </section>
  );
}

function ShippedCard({ list }: { list: ShippedList }) {
  return (
    <Link href={pageOf(list.id)} className="list-card gap-1">
      <span className="font-display font-bold text-cyan">{list.title}</span>
      <span className="text-sm text-dim">{list.about}</span>
      <span className="text-xs text-gold">
        {list.best_wpm
          ? `Your best: ${figure(list.best_wpm)} WPM`
          : plural(list.count, "entry", "entries")}
      </span>
    </Link>
  );
}

function PlayersCard({ creation }: { creation: Creation }) {
  const { count, sample } = creation.details as unknown as { count: number; sample: string[] };
  const listed = useListing() && creation.listed;
  const standing = creation.hidden_because ? "Hidden" : listed ? "Listed" : "Unlisted";
  return (
    <Link href={pageOf(creation.id)} className="list-card gap-1">
      <span className="flex items-baseline justify-between gap-2">
        <bdi translate="no" className="truncate font-semibold">
          {creation.title}
        </bdi>
        {creation.mine ? (
          <span className="caption shrink-0">{standing}</span>
        ) : (
          <span translate="no" className="max-w-1/2 shrink-0 truncate text-sm text-dim">
            {creation.author}
          </span>
        )}
      </span>
      <span translate="no" dir="auto" className="list-sample">
        {sample.join(" · ")}
      </span>
      <span className="flex items-center gap-1 text-xs text-dim">
        {plural(count, "entry", "entries")} · {plural(creation.plays, "play")}
        <Heart
          size={12}
          role="img"
          aria-label="Favourites:"
          className={`ml-auto text-pink ${creation.favourite ? "fill-pink" : ""}`}
        />
        {figure(creation.favourites)}
      </span>
    </Link>
  );
}
