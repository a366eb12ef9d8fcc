import { lazy } from "react";
import { topThreeOf } from "../../kit/boards/champions.ts";
import type { Cabinet } from "../../kit/cabinet.ts";
import { DAILY, DAILY_STAGE, TOTAL } from "./boards.ts";
import still from "./still.webp";
import "@fontsource/press-start-2p/latin-400.css";

function Marquee() {
  return (
    <span className="bg-[#2768cf] bg-linear-to-b from-[#2768cf] to-[#4ab4ff] font-['Press_Start_2P'] text-[1.3rem] text-[#ffe14a] [text-shadow:0_3px_#1d1430,2px_0_#1d1430,-2px_0_#1d1430,0_-2px_#1d1430]">
      Pipe Hopper
    </span>
  );
}

export const platformer: Cabinet = {
  title: "Pipe Hopper",
  genre: "Platformer",
  paths: ["/platformer"],
  glow: ["#4ab4ff", "#8cf06a"],
  Marquee,
  Attract: lazy(() => import("./ui/Attract.tsx")),
  still,
  Page: lazy(() => import("./ui/PipeHopper.tsx")),
  playsOffline: true,
  offlineStock: "platformer.stages",
  boards: TOTAL,
  Leaderboard: lazy(() => import("./ui/Leaderboard.tsx")),
  daily: DAILY,
  moreDailies: { stage: { title: "Fresh stage", about: DAILY_STAGE } },
  creations: {
    "hopper-stage": {
      noun: "stage",
      path: "/platformer/stage",
      playQuery: "?play",
      Picture: lazy(() => import("./published/Picture.tsx")),
      Leaderboard: lazy(() => import("./published/StageBoard.tsx")),
    },
  },
  forStaff: () => import("./staff.tsx"),
  topThree: () => topThreeOf("platformer"),
};
