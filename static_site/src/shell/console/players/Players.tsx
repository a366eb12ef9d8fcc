/** Finding a player. The search is in the address, so that Back returns to it. */
import { ChevronRight, Search } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useSearchParams } from "wouter";
import type { Schemas } from "../../../kit/api.ts";
import { useApi } from "../../../kit/query.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { usePages } from "../../../kit/ui/usePages.tsx";
import { CARD, Empty, Written } from "../../parts.tsx";
import { useAfterPause } from "../../useAfterPause.ts";
import { Heading, Standing, useRole } from "../parts.tsx";
import { PlayerFile } from "./PlayerFile.tsx";
import { dayOf, nameOf } from "./player.ts";

export function Players({ item }: { item?: string }) {
  return item ? <PlayerFile key={item} id={item} /> : <Finder />;
}

function Finder() {
  const [params, setParams] = useSearchParams();
  const [typed, setTyped] = useState(params.get("q") ?? "");
  const [banned, setBanned] = useState(params.has("banned"));
  const text = useAfterPause(typed.trim());
  const byWhat = `Nickname, ${useRole() === "owner" ? "e-mail, " : ""}player id or run id`;
  // biome-ignore lint/correctness/useExhaustiveDependencies: `setParams` is new with each address
  useEffect(() => {
    // An e-mail address stays out of the browser's history.
    const kept = banned ? "banned" : text && !text.includes("@") ? { q: text } : "";
    setParams(new URLSearchParams(kept), { replace: true });
  }, [text, banned]);

  return (
    <>
      <Heading title="Players" about="Find anyone, see what they have done, and act on it.">
        <Tabs
          label="Which players"
          options={{ all: "Everyone", banned: "Banned" }}
          value={banned ? "banned" : "all"}
          onChange={(which) => setBanned(which === "banned")}
        />
      </Heading>
      {!banned && (
        <search className="relative">
          <Search
            size={18}
            className="absolute top-1/2 left-3 -translate-y-1/2 text-dim"
            aria-hidden
          />
          <input
            type="search"
            aria-label={byWhat}
            placeholder={byWhat}
            className="field w-full pl-10"
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            maxLength={254}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </search>
      )}
      <Found key={`${banned} ${text}`} text={banned ? "" : text} banned={banned} />
    </>
  );
}

function Found({ text, banned }: { text: string; banned: boolean }) {
  const { cursor, more } = usePages<string>();
  const page = useApi("/api/console/players", { params: { query: { q: text, banned, cursor } } });
  const none = banned
    ? "Nobody is banned."
    : "Nobody matches. Give the start of a nickname, or for a guest the id of one of their runs.";
  return (
    <>
      <div className={CARD}>
        <Loaded from={page}>
          {({ players }) =>
            players.length ? (
              <ul aria-label="Players" className="grid grid-cols-1 gap-1 xl:grid-cols-2">
                {players.map((player) => (
                  <Row key={player.id} player={player} />
                ))}
              </ul>
            ) : (
              <Empty>{none}</Empty>
            )
          }
        </Loaded>
      </div>
      {more(page.value?.next)}
    </>
  );
}

function Row({ player }: { player: Schemas["FoundPlayer"] }) {
  return (
    <li>
      <Link
        href={`/console/players/${player.id}`}
        className="flex min-h-13 items-center gap-3 rounded-lg bg-white/5 px-3 py-1 transition hover:bg-white/10"
      >
        <Banner house={player.house} className="h-9" />
        <span className="min-w-0 flex-1">
          <span className="flex flex-wrap items-center gap-x-2">
            <Written className="font-semibold">{nameOf(player)}</Written>
            <Standing player={player} />
          </span>
          <span className="block truncate text-sm text-dim">
            Seen {dayOf(player.last_seen_at)}
            {player.email && <bdi translate="no"> · {player.email}</bdi>}
          </span>
        </span>
        <ChevronRight size={18} className="text-dim" aria-hidden />
      </Link>
    </li>
  );
}
