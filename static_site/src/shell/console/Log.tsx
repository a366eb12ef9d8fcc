import { Terminal, UserRound } from "lucide-react";
import type { Schemas } from "../../kit/api.ts";
import { dateAndTime } from "../../kit/format.ts";
import { useApi } from "../../kit/query.ts";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { usePages } from "../../kit/ui/usePages.tsx";
import { CARD, Empty, Sentence, Written } from "../parts.tsx";
import { deedOf } from "./deeds.ts";
import { Heading, PlayerLink } from "./parts.tsx";

export function Log() {
  const { cursor, more } = usePages<number>();
  const page = useApi("/api/console/log", { params: { query: { cursor } } });
  return (
    <>
      <Heading
        title="Log"
        about="Who did what, from here or from the command line. It cannot be edited."
      />
      <div className={CARD}>
        <Loaded from={page}>
          {({ entries }) =>
            entries.length ? (
              <ol aria-label="Log" className="grid grid-cols-1 divide-y divide-edge/60">
                {entries.map((entry) => (
                  <Entry key={entry.number} entry={entry} />
                ))}
              </ol>
            ) : (
              <Empty>Nothing has been done yet.</Empty>
            )
          }
        </Loaded>
      </div>
      {more(page.value?.next)}
    </>
  );
}

function Entry({ entry }: { entry: Schemas["LogEntry"] }) {
  const { actor, shell_login, action, player, player_id, target, detail } = entry;
  const Icon = shell_login === null ? UserRound : Terminal;
  const atCommandLine = shell_login ? `${shell_login}, command line` : "Command line";
  return (
    <li className="grid grid-cols-1 gap-x-4 py-2 sm:grid-cols-[minmax(0,1fr)_13rem]">
      <div>
        <span className="inline-block font-semibold first-letter:uppercase">{deedOf(action)}</span>
        {player_id && " · "}
        {player_id && <PlayerLink id={player_id}>{player ?? "a guest"}</PlayerLink>}
        {detail && (
          <p translate="no" className="text-sm wrap-anywhere">
            <Sentence>{detail}</Sentence>
          </p>
        )}
        {target && <Written className="block text-xs text-dim">{target}</Written>}
      </div>
      <div className="flex flex-wrap gap-x-3 text-sm text-dim sm:flex-col sm:items-end">
        <span className="flex items-center gap-1.5">
          <Icon size={14} className="shrink-0" aria-hidden />
          <Written>{shell_login === null ? (actor ?? "A deleted account") : atCommandLine}</Written>
        </span>
        <time dateTime={entry.done_at}>{dateAndTime(entry.done_at)}</time>
      </div>
    </li>
  );
}
