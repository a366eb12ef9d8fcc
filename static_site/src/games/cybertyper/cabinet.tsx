import { lazy } from "react";
import { api, type Schemas } from "../../kit/api.ts";
import type { Cabinet } from "../../kit/cabinet.ts";
import { BOARDS, DAILY, DAILY_SIEGE, noteOn } from "./rankings.ts";
import still from "./still.webp";

function Marquee() {
  return (
    <span className="bg-linear-to-b from-[#12063a] via-[#3b0a63] to-[#8d1478] font-display font-black italic">
      <span className="text-[1.7rem] leading-none text-white [text-shadow:0_0_12px_#3df5ff,2px_2px_0_#ff4fd8]">
        CyberTyper
      </span>{" "}
      <span className="text-sm tracking-[0.6em] text-gold">2026</span>
    </span>
  );
}

export const cybertyper: Cabinet = {
  title: "CyberTyper 2026",
  genre: "Typing shooter",
  paths: ["/cybertyper", "/module_c"],
  glow: ["#ff4fd8", "#3df5ff"],
  Marquee,
  Attract: lazy(() => import("./ui/Attract.tsx")),
  still,
  Page: lazy(() => import("./ui/CyberTyper.tsx")),
  playsOffline: true,
  offlineStock: "cybertyper.words",
  boards: BOARDS,
  Leaderboard: lazy(() => import("./ui/Leaderboard.tsx")),
  daily: DAILY,
  moreDailies: { siege: { title: "Siege", about: DAILY_SIEGE } },
  creations: {
    "word-list": {
      noun: "word list",
      path: "/cybertyper/list",
      Picture: lazy(() => import("./lists/Picture.tsx")),
      Leaderboard: lazy(() => import("./lists/ListBoards.tsx")),
      pasting: {
        label: "Words or phrases",
        hint: "One a line, or with commas between",
        make: (title, text) => api.post("/module_c/api/lists", { body: { title, text } }),
      },
    },
  },
  forStaff: () => import("./staff.tsx"),
  async topThree({ ranking }: Schemas["Ranking"]) {
    return ranking.slice(0, 3).map((row) => ({
      ...row,
      name: row.player_name,
      note: noteOn(row),
      run: row.verified ? row.id : undefined,
    }));
  },
};
