import { lazy } from "react";
import type { Schemas } from "../../kit/api.ts";
import { topThreeOf } from "../../kit/boards/champions.ts";
import type { Cabinet } from "../../kit/cabinet.ts";
import still from "./still.webp";
import { HouseStandings } from "./ui/HouseStandings.tsx";
import "@fontsource/im-fell-english/latin-400.css";

function Marquee() {
  return (
    <span className="bg-radial from-[#f6e9c5] to-[#c9a35f] font-['IM_Fell_English'] text-[#3a2412]">
      <span className="text-base leading-none tracking-[0.2em]">Game of</span>{" "}
      <span className="text-[2.1rem] leading-none text-[#8a1c14] uppercase">Empires</span>
    </span>
  );
}

function Houses({ posted }: { posted: unknown }) {
  return <HouseStandings {...(posted as Schemas["HouseStandings"])} />;
}

export const empires: Cabinet = {
  title: "Game of Empires",
  genre: "Timed strategy",
  paths: ["/empires"],
  glow: ["#e0a83c", "#ffd98a"],
  Marquee,
  Attract: lazy(() => import("./ui/Attract.tsx")),
  still,
  Page: lazy(() => import("./ui/Empires.tsx")),
  notice: { title: "Houses of Empires", Body: Houses },
  boards: { empires: "Renown", "empires-edicts": "Edicts" },
  topThree: () => topThreeOf("empires"),
};
