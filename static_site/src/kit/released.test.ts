// @vitest-environment happy-dom
import { expect, test } from "vitest";

/** What released games import from the kit. Other people's games do too, so only add to it. */
const RELEASED = {
  "account.ts": "accountDialog refreshVisit useMember visit",
  "api.ts": "ApiError get messageOf newKey post send trouble",
  "boards/Board.tsx": "Board",
  "boards/BoardDialog.tsx": "BoardDialog",
  "boards/Placing.tsx": "Placing",
  "boards/Standing.tsx": "Standing",
  "boards/champions.ts": "topThreeOf",
  "canvas.ts": "boxOf fade fit offscreen penOf polygon",
  "clock.ts": "ServerClock wait",
  "daily/Daily.tsx": "DailyBoard DailyDialog",
  "daily/start.ts": "startDaily",
  "dice.ts": "Dice",
  "format.ts": "clockTime dateAndTime figure percent",
  "input.ts": "dialogOpen isComposing useFocusAtFirst useKey useLookedAway",
  "live.ts": "useLive",
  "loop.ts": "STILL TICK_MS startLoop",
  "music.ts": "DRUMS score useMusic",
  "outbox.ts": "deliver delivered noteDelivery",
  "particles.ts": "Particles Shake between",
  "replays/Replayed.tsx": "Replayed",
  "replays/Theatre.tsx": "Theatre",
  "replays/WatchLink.tsx": "ReplayLink",
  "replays/reel.ts": "useReel",
  "settings.ts": "settings",
  "storage.ts": "keep recall",
  "store.ts": "Store useStore",
  "synth.ts": "arpeggio click playEffect",
  "ui/Action.tsx": "Failure useAction",
  "ui/Banner.tsx": "Banner",
  "ui/CountUp.tsx": "CountUp",
  "ui/DeliveryNote.tsx": "DeliveryNote",
  "ui/Dialog.tsx": "Dialog",
  "ui/Emotes.tsx": "Chatter EmoteButtons",
  "ui/Glyph.tsx": "Glyph",
  "ui/HousePicker.tsx": "HousePicker",
  "ui/Loaded.tsx": "Loaded Spinner useLoad",
  "ui/Share.tsx": "Share",
  "ui/Tabs.tsx": "Tabs",
  "useSize.ts": "useSize",
};
const modules = import.meta.glob(["./**/*.{ts,tsx}", "!./**/*.{d,test}.ts"]);

test.each(Object.entries(RELEASED))("%s still exports %s", async (path, names) => {
  const exported = Object.keys(await modules[`./${path}`]());
  expect(exported).toEqual(expect.arrayContaining(names.split(" ")));
});
