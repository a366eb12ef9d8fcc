/** A player's results, creations and clubs, each a page at a time. */
import { Brush, Trash2, Trophy, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Schemas } from "../../../kit/api.ts";
import { dateAndTime, plural, scoreIn } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { WatchLink } from "../../../kit/replays/WatchLink.tsx";
import { AsideLink } from "../../../kit/ui/AsideLink.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { usePages } from "../../../kit/ui/usePages.tsx";
import { useCreationKinds, useGameNamed } from "../../games.ts";
import { Empty, ROW, Score, Section, Written } from "../../parts.tsx";
import { Confirm, type Question } from "../Confirm.tsx";
import { Tag } from "../parts.tsx";
import { dayOf } from "./player.ts";

type Of = { player: Schemas["FoundPlayer"] };
type Result = Schemas["PlayerResult"];

const TONES = { unranked: "plain", held: "warning", removed: "bad" } as const;

function usePageOf({ id }: { id: string }) {
  const { cursor, more } = usePages<string>();
  return { more, inputs: { params: { path: { player_id: id }, query: { cursor } } } };
}

export function Results({ player, mayAct }: Of & { mayAct: boolean }) {
  const { inputs, more } = usePageOf(player);
  const page = useApi("/api/console/players/{player_id}/results", inputs);
  const gameNamed = useGameNamed();
  const [question, setQuestion] = useState<Question | null>(null);

  function row(result: Result) {
    const { run, game, variant, board, score, unit = null, status, achieved_at } = result;
    const title = gameNamed(game)?.title ?? game;
    const what = `${scoreIn(unit, score).join(" ").trim()} in ${title}`;
    const removal: Question = {
      title: "Remove this score?",
      says: `${what} leaves every board, with any achievement that it alone earned. The player is told. This cannot be undone.`,
      verb: "Remove",
      work: () =>
        api.delete("/api/console/players/scores/{run_id}", { params: { path: { run_id: run } } }),
    };
    return (
      <Row
        key={run}
        title={board ?? `${title}: ${variant.split(":")[0]}`}
        note={dateAndTime(achieved_at)}
        tag={status !== "ranked" && <Tag tone={TONES[status]}>{status}</Tag>}
      >
        <Score of={score} unit={unit} />
        <span className="flex w-17 shrink-0 justify-end gap-1">
          {result.watchable && !player.banned && <WatchLink game={game} run={run} what={what} />}
          {mayAct && status !== "removed" && (
            <button
              type="button"
              className="icon-button -mr-2 size-9"
              aria-label={`Remove ${what}`}
              title="Remove"
              onClick={() => setQuestion(removal)}
            >
              <Trash2 size={16} aria-hidden />
            </button>
          )}
        </span>
      </Row>
    );
  }
  return (
    <Section title="Results" icon={Trophy}>
      <Loaded from={page}>
        {({ results }) => <Rows none="No finished runs.">{results.map(row)}</Rows>}
      </Loaded>
      {more(page.value?.next)}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Section>
  );
}

export function Creations({ player }: Of) {
  const { inputs, more } = usePageOf(player);
  const page = useApi("/api/console/players/{player_id}/creations", inputs);
  const kinds = useCreationKinds();

  function row({ id, kind, title, listed, hidden_because, plays }: Schemas["PlayerCreation"]) {
    const made = kinds.find((each) => each.id === kind);
    const hidden = hidden_because !== null;
    const name = <Written>{title}</Written>;
    return (
      <Row
        key={id}
        title={
          made && !hidden && !player.banned ? (
            <AsideLink href={`${made.path}/${id}`} className="text-cyan underline">
              {name}
            </AsideLink>
          ) : (
            name
          )
        }
        note={`${made?.noun ?? kind}, ${plural(plays, "play")}`}
        tag={hidden ? <Tag tone="bad">hidden</Tag> : listed && <Tag tone="good">listed</Tag>}
      />
    );
  }
  return (
    <Section title="Creations" icon={Brush}>
      <Loaded from={page}>
        {({ creations }) => <Rows none="Nothing made.">{creations.map(row)}</Rows>}
      </Loaded>
      {more(page.value?.next)}
    </Section>
  );
}

export function Clubs({ player }: Of) {
  const { inputs, more } = usePageOf(player);
  const page = useApi("/api/console/players/{player_id}/clubs", inputs);
  const row = ({ id, club, name, leader, joined_at }: Schemas["PlayerClub"]) => (
    <Row
      key={id}
      title={<Written>{club}</Written>}
      note={
        <>
          As <Written>{name}</Written>, since {dayOf(joined_at)}
        </>
      }
      tag={leader && <Tag tone="good">leader</Tag>}
    />
  );
  return (
    <Section title="Clubs" icon={Users}>
      <Loaded from={page}>{({ clubs }) => <Rows none="In no club.">{clubs.map(row)}</Rows>}</Loaded>
      {more(page.value?.next)}
    </Section>
  );
}

function Rows({ none, children }: { none: string; children: ReactNode[] }) {
  if (!children.length) return <Empty>{none}</Empty>;
  return <ul className="grid grid-cols-1 gap-1">{children}</ul>;
}

function Row(props: Partial<Record<"title" | "note" | "tag" | "children", ReactNode>>) {
  return (
    <li className={`${ROW} py-1`}>
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere max-sm:text-sm">{props.title}</p>
        <p className="flex flex-wrap items-center gap-x-2 text-xs text-dim">
          <span className="first-letter:uppercase">{props.note}</span>
          {props.tag}
        </p>
      </div>
      {props.children}
    </li>
  );
}
