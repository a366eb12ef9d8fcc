/** What a game gives the console, through its `Cabinet`'s `forStaff`. */
import { type ComponentType, createContext } from "react";
import type { Creation } from "./creations/creation.ts";

export interface Inspected {
  creation: Creation;
  /** What its `CreationKind`'s `document_for_staff` returned. */
  document: string;
}

export interface StaffViews {
  /** By the id of the kind. */
  creations?: Record<
    string,
    {
      /** All that its author put in it, for a card in the queue of reports. */
      Contents: ComponentType<Inspected>;
      /** Fills the screen with a try of it, and sends the server nothing. */
      Trial?: ComponentType<Inspected & { onDone(): void }>;
    }
  >;
  /** Fills the screen with what its `Game`'s `held_replay` returned. */
  Replay?: ComponentType<{ replay: unknown }>;
}

/** True around the replay of a held run, which has no rank and cannot be raced. */
export const Held = createContext(false);
