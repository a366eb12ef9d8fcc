import type { Creature, KindName, World } from "../state.ts";
import * as boiler from "./boiler.ts";
import * as ember from "./ember.ts";
import * as flier from "./flier.ts";
import * as heron from "./heron.ts";
import * as king from "./king.ts";
import * as mushroom from "./mushroom.ts";
import * as plant from "./plant.ts";
import * as shelled from "./shelled.ts";
import * as walker from "./walker.ts";

interface Kind {
  wake(creature: Creature): void;
  act(world: World, creature: Creature): void;
  meet(world: World, creature: Creature, stomped: boolean): void;
}

export const KINDS: Record<KindName, Kind> = {
  walker,
  shelled,
  plant,
  flier,
  king,
  boiler,
  heron,
  ember,
  mushroom,
};
