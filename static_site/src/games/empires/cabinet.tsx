import { lazy } from "react";
import { topThreeOf } from "../../kit/boards/champions.ts";
import type { Cabinet } from "../../kit/cabinet.ts";
import "@fontsource/im-fell-english/latin-400.css";

function Marquee() {
  return (
    <span className="bg-radial from-[#f6e9c5] to-[#c9a35f] font-['IM_Fell_English'] text-[#3a2412]">
      <span className="text-base leading-none tracking-[0.2em]">Game of</span>{" "}
      <span className="text-[2.1rem] leading-none text-[#8a1c14] uppercase">Empires</span>
    </span>
  );
}

export const empires: Cabinet = {
  title: "Game of Empires",
  genre: "Timed strategy",
  paths: ["/empires"],
  glow: ["#e0a83c", "#ffd98a"],
  Marquee,
  Attract: lazy(() => import("./ui/Attract.tsx")),
  Page: lazy(() => import("./ui/Empires.tsx")),
  notice: { title: "Houses of Empires", Body: lazy(() => import("./ui/Houses.tsx")) },
  boards: { empires: "Renown" },
  topThree: () => topThreeOf("empires"),
};
