import { lazy } from "react";
import { useRoute } from "wouter";
import { MODES } from "../modes.ts";
import type { Mode } from "../rankings.ts";
import { Solo } from "./Solo.tsx";
import { Watch } from "./Watch.tsx";
import "./cybertyper.css";

const RaceRoom = lazy(async () => ({ default: (await import("../race/RaceRoom.tsx")).RaceRoom }));
const JoinHeat = lazy(() => import("../race/JoinHeat.tsx"));
const ContestPage = lazy(() => import("./ContestPage.tsx"));
const ProgressPage = lazy(() => import("../progress/ProgressPage.tsx"));
const Duel = lazy(() => import("./Duel.tsx"));
const ListPage = lazy(() => import("../lists/ListPage.tsx"));
const NextLesson = lazy(() => import("../lists/NextLesson.tsx"));
const NewList = lazy(() => import("../lists/NewList.tsx"));
const Shelves = lazy(() => import("../lists/Shelves.tsx"));

export default function CyberTyper() {
  const [, path] = useRoute("/cybertyper/:page/:id?");
  const [, contest] = useRoute("/cybertyper/contest/:club_id/:contest_id");
  const { page = "", id } = path ?? {};
  if (contest) return <ContestPage key={contest.contest_id} at={contest} />;
  if (page === "heat" && id) return <JoinHeat key={id} club={id} />;
  if (page === "watch" && id) return <Watch key={id} id={id} />;
  if (page === "race" && id) return <RaceRoom key={id} id={id} />;
  if (page === "duel" && id) return <Duel key={id} id={id} />;
  if (page === "progress") return <ProgressPage />;
  if (page === "learn") return <NextLesson />;
  if (page === "list" && id) return <ListPage key={id} id={id} />;
  if (page === "lists" || page === "list") return id === "new" ? <NewList /> : <Shelves />;
  if (page === "daily") return <Solo daily={id === "siege" ? id : "overdrive"} />;
  return <Solo mode={Object.hasOwn(MODES, page) ? (page as Mode) : undefined} />;
}
