/** The browser of shared stages. What it shows is kept in the address, so Back returns to it. */

import { ArrowLeft, Hammer } from "lucide-react";
import { Link, useSearchParams } from "wouter";
import { useListing } from "../../../kit/arcade.ts";
import { type CreationFilter, CreationPages } from "../../../kit/creations/Pages.tsx";
import { pip } from "../render/pip.ts";
import { Icon } from "../ui/Icon.tsx";
import { KIND } from "./api.ts";
import { Backdrop } from "./Backdrop.tsx";
import { Card, DIFFICULTIES } from "./Card.tsx";
import { Search } from "./Search.tsx";
import { codeIn } from "./typed.ts";

interface Tab {
  label: string;
  shelf?: "mine" | "favourites";
  filter?: CreationFilter;
  whenEmpty?: string;
}

const NEW: Tab = { label: "New" };
const TABS: Record<string, Tab> = {
  new: NEW,
  popular: { label: "Popular", filter: { order: "most_played" } },
  liked: { label: "Most liked", filter: { order: "most_liked" } },
  official: { label: "Arcade's own", filter: { official: true } },
  mine: { label: "Mine", shelf: "mine", whenEmpty: "The stages that you publish will be here." },
  favourites: {
    label: "Favourites",
    shelf: "favourites",
    whenEmpty: "Press Favourite on a stage, and it will be here.",
  },
};
type Difficulty = keyof typeof DIFFICULTIES;
const LEVELS = Object.keys(DIFFICULTIES) as Difficulty[];

export default function Browser() {
  const [search, setSearch] = useSearchParams();
  const listing = useListing();
  const [title, author] = ["title", "author"].map(
    (name) => (listing && search.get(name)?.trim()) || undefined,
  );
  const tabs = Object.entries(TABS).filter(
    ([, tab]) => listing || tab.shelf || tab.filter?.official,
  );
  const show =
    tabs.find(([name]) => name === search.get("show"))?.[0] ?? (listing ? "new" : "official");
  const tab = title || author ? undefined : TABS[show];
  const rated = tab && !tab.shelf && !tab.filter?.official;
  const difficulty = rated ? LEVELS.find((each) => each === search.get("difficulty")) : undefined;
  const choose = (show: string, difficulty?: Difficulty) =>
    setSearch({ show, ...(difficulty && { difficulty }) }, { replace: true });

  return (
    <Backdrop className="mx-auto max-w-6xl">
      <div className="grid grid-cols-[auto_1fr_auto] items-center gap-3 max-sm:gap-x-2 md:grid-cols-[auto_auto_1fr_auto]">
        <Link href="/platformer" aria-label="Back to Pipe Hopper" className="button px-2.5">
          <ArrowLeft size={18} aria-hidden />
        </Link>
        <h1 className="outlined font-display text-xs text-gold sm:text-base lg:text-2xl">
          Shared stages
        </h1>
        <div className="max-md:order-last max-md:col-span-3 md:ml-auto md:w-full md:max-w-md">
          <Search key={`${title} ${author}`} title={title} author={author} />
        </div>
        <Link href="/platformer/make" className="button button-main px-2.5">
          <Hammer size={16} aria-hidden /> Make
        </Link>
      </div>
      <div className="flex flex-wrap gap-x-6 gap-y-3">
        <fieldset aria-label="Show" className="flex min-w-0 flex-auto flex-wrap gap-1.5">
          {tabs.map(([name, each]) => (
            <button
              key={name}
              type="button"
              className="shared-tab"
              aria-pressed={each === tab}
              onClick={() => choose(name, difficulty)}
            >
              {each.label}
            </button>
          ))}
        </fieldset>
        <fieldset
          aria-label="Difficulty"
          hidden={!listing}
          className="flex min-w-0 flex-auto flex-wrap gap-1.5"
        >
          {LEVELS.map((level) => (
            <button
              key={level}
              type="button"
              className="shared-tab max-sm:gap-1 max-sm:px-1"
              aria-pressed={level === difficulty}
              data-meaning={`${level} ${level === difficulty}`}
              onClick={() => choose(rated ? show : "new", level === difficulty ? undefined : level)}
            >
              <span className={`size-2.5 border border-night ${DIFFICULTIES[level][1]}`} />
              {DIFFICULTIES[level][0]}
            </button>
          ))}
        </fieldset>
      </div>
      <CreationPages
        kind={KIND}
        shelf={tab?.shelf ?? "listed"}
        filter={tab ? { ...tab.filter, difficulty } : title ? { title } : { author }}
        label="Stages"
        className="grid grid-cols-2 gap-2.5 sm:grid-cols-3 sm:gap-4 xl:grid-cols-4 short:grid-cols-4 short:gap-2.5"
        card={(creation) => <Card creation={creation} />}
        whenEmpty={
          <div className="grid justify-items-center gap-3 wrap-anywhere">
            <Icon of={pip("skid", true)} scale={3} />
            {tab?.whenEmpty ?? whyEmpty({ title, author, difficulty })}
          </div>
        }
      />
    </Backdrop>
  );
}

function whyEmpty({ title, author, difficulty }: CreationFilter): string {
  if (title && codeIn(title))
    return `No listed stage is called “${title}”. If that is a code, choose Code and check it for a slip.`;
  if (title) return `No listed stage has a word that begins “${title}”.`;
  if (author) return `Nobody called “${author}” has listed a stage.`;
  if (difficulty) return `No stage is rated ${difficulty} yet. Five plays give a stage its rating.`;
  return "No stage is listed here. Yours could be the first.";
}
