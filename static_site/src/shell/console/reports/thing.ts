import { api, type Schemas } from "../../../kit/api.ts";
import { useCreationKinds } from "../../games.ts";

export type Thing = Schemas["ReportedThing"];

export const inPath = ({ id }: Thing) => ({ params: { path: { thing_id: id } } });

export const hide = (thing: Thing, reason: string) =>
  api.post("/api/console/reports/{thing_id}/hide", { ...inPath(thing), body: { reason } });

const NAMES: Record<string, { noun: string; hiding: string; longest: number }> = {
  nickname: {
    noun: "nickname",
    hiding: "A neutral nickname takes its place everywhere, and its profile link stops working.",
    longest: 12,
  },
  club: {
    noun: "club",
    hiding: "It gets a neutral name, and nobody new can join. Its members keep their results.",
    longest: 40,
  },
  member: { noun: "name in a club", hiding: "A neutral name takes its place.", longest: 20 },
  typed_name: {
    noun: "name on a ranking",
    hiding: "A neutral name takes its place. The score stays.",
    longest: 20,
  },
};

/** What to call a thing, what hiding does to it, and the longest name that it can have. */
export function useKind(thing: Thing) {
  const made = useCreationKinds().find(({ id }) => id === thing.kind);
  const ofCreation = {
    noun: made?.noun ?? "creation",
    hiding: "It goes from its link, from every list and from the hall. Its author keeps it.",
    longest: 40,
  };
  return { ...((!thing.creation && NAMES[thing.kind]) || ofCreation), game: made?.game };
}
