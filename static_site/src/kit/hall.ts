/** All that the hall shows to everyone, in one request. */
import { api, type Schemas } from "./api.ts";
import { adoptArcade } from "./arcade.ts";
import { changedWithin, sharedRead } from "./freshness.ts";

/** The 15 s for which the CDN keeps the hall, and as long again for a reply that was on its way. */
const OUTDATED_FOR_MS = 30_000;

/** A reply has nothing of a game that is off, whose cabinet may have been drawn before it came. */
export const hasGame = ({ arcade }: Schemas["Hall"], game: string): boolean =>
  !arcade?.games_off.includes(game);

/** The CDN's copy, unless it may be older than something that this player has just done. */
export const readHall = sharedRead(async () => {
  const hall = await api.get("/api/hall", {
    params: { query: { fresh: changedWithin(OUTDATED_FOR_MS) || undefined } },
    // This skips the browser's own copy. CloudFront ignores it.
    cache: "no-cache",
  });
  adoptArcade(hall.arcade);
  return hall;
}).latest;
