import { useCallback } from "react";
import { Link, useRoute } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { fetchRun } from "../api.ts";
import { Delve } from "./Delve.tsx";
import { Threshold } from "./Threshold.tsx";
import { Watch } from "./Watch.tsx";
import "./dungeon.css";

export default function DungeonEscape() {
  const [, path] = useRoute("/dungeon/:id/:watched?");
  const player = useMember()?.id;
  return (
    <div className="dungeon h-full">
      {path?.watched ? (
        <Watch key={path.watched} id={path.watched} />
      ) : path && path.id !== "daily" ? (
        <Resumed key={path.id} id={path.id} />
      ) : (
        <Threshold key={player} invited={path !== null} />
      )}
    </div>
  );
}

function Resumed({ id }: { id: string }) {
  const run = useLoad(useCallback(() => fetchRun(id), [id]));
  return (
    <>
      <Loaded from={run}>{(first) => <Delve first={first} />}</Loaded>
      {run.error && (
        <Link href="/dungeon" className="button button-main mx-auto flex w-fit">
          Make a character
        </Link>
      )}
    </>
  );
}
