import type { ComponentType } from "react";
import type { Creation } from "./creations/creation.ts";
import type { StaffViews } from "./staff.ts";

export interface Champion {
  id: string;
  name: string;
  score: number;
  /** Shown beside the name, such as "unverified". */
  note?: string;
  /** The id of its replay, if it can be watched. */
  run?: string;
}

/** How a leader makes a creation from text, without leaving the club's page. */
export interface Pasting {
  label: string;
  hint: string;
  make(title: string, text: string): Promise<{ id: string }>;
}

export interface CreationKind {
  noun: string;
  path: string;
  /** A query that makes its page begin a run at once, for the hall's Play. */
  playQuery?: string;
  pasting?: Pasting;
  /** Pictures one from its `details`, in a box of any shape. By default, the game's `still` does. */
  Picture?: ComponentType<{ creation: Creation }>;
  /** Shows the boards of one that is on a club's shelf. */
  Leaderboard?: ComponentType<{ id: string }>;
}

/** What a game hands to the shell. Its components should be lazy, to keep the hub small. */
export interface Cabinet {
  title: string;
  genre: string;
  /** The first is the game's address; the others lead to it too. */
  paths: [string, ...string[]];
  /** The colours of its trim and its buttons. */
  glow: [string, string];
  Marquee: ComponentType;
  /** Fills the cabinet's screen. */
  Attract: ComponentType;
  /** The address of a picture of `Attract`, which then is not fetched until the visitor stirs. */
  still?: string;
  Page: ComponentType;
  /** Whether its `Page` has something to play with no network. If not, the shell says so. */
  playsOffline?: boolean;
  /** The name of the `Stock` that such play needs. The hall promises none until that is kept. */
  offlineStock?: string;
  /** Titles by board id. */
  boards: Record<string, string>;
  /** Fills the hall's leaderboard dialog, for a game with more rankings than its `boards`. */
  Leaderboard?: ComponentType;
  /** `posted` is what its `Game`'s `hall_post` returned, if it has one. */
  topThree(posted?: unknown): Promise<Champion[]>;
  /** What its daily challenge is, if it has one. */
  daily?: string;
  /** Its `Game`'s `more_dailies`, by name. Each has the page `<address>/daily/<name>`. */
  moreDailies?: Record<string, { title: string; about: string }>;
  /** The address at which an unfinished daily goes on, for a game that saves its runs. */
  resume?(run: string): string;
  /** Its kinds of creation by id, for a club's shelf and the hall. Each has the page `<path>/<its id>`. */
  creations?: Record<string, CreationKind>;
  /** Fetches how the console shows and plays its reported creations and held runs. */
  forStaff?(): Promise<{ default: StaffViews }>;
  /** Something to post in the hall. It is given the same `posted`. */
  notice?: { title: string; Body: ComponentType | ComponentType<{ posted: unknown }> };
}

/** As the API names the game. */
export const idOf = ({ paths }: Cabinet) => paths[0].slice(1);

/** The one of a game's `moreDailies` that the API knows by this id. */
export const furtherDaily = (game: Cabinet, id: string) =>
  game.moreDailies?.[id.slice(idOf(game).length + 1)];
