import { lazy } from "react";
import type { Schemas } from "../../kit/api.ts";
import { topThreeOf } from "../../kit/boards/champions.ts";
import type { Cabinet } from "../../kit/cabinet.ts";
import { figure, plural } from "../../kit/format.ts";
import { Banner } from "../../kit/ui/Banner.tsx";
import still from "./still.webp";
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
  return (
    <ol aria-label="Houses">
      {(posted as Schemas["HouseStandings"]).houses.map(({ id, name, realms, renown }) => (
        <li key={id} className="flex items-center gap-2 py-1">
          <Banner house={id} className="h-9" />
          <b>{name}</b>
          <span className="mr-auto text-sm text-dim">{plural(realms, "realm")}</span>
          <b>{figure(renown)}</b>
        </li>
      ))}
    </ol>
  );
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
