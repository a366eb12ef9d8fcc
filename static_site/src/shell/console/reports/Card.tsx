/** One reported thing: what it is, why it was reported, and what can be done about it. */
import { Ban, Check, Eye, EyeOff, type LucideIcon, Pencil } from "lucide-react";
import { useState } from "react";
import { useMember } from "../../../kit/account.ts";
import { api } from "../../../kit/api.ts";
import { dateAndTime, figure, plural } from "../../../kit/format.ts";
import { REASONS, type Reason } from "../../../kit/reports/reasons.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { useGameNamed } from "../../games.ts";
import { CARD, Sentence, Written } from "../../parts.tsx";
import { OwnersOnly, PlayerLink, Standing, Tag, useMayActOn } from "../parts.tsx";
import { BanDialog } from "../players/BanDialog.tsx";
import { HideDialog, likelyReason, RenameDialog } from "./dialogs.tsx";
import type { Outcome } from "./queue.tsx";
import { Specimen } from "./Specimen.tsx";
import { hide, inPath, type Thing, useKind } from "./thing.ts";

interface Props {
  thing: Thing;
  onDone(outcome: Outcome): void;
}

export function Card({ thing, onDone }: Props) {
  const { noun, game } = useKind(thing);
  const { creation, reports, reasons = {}, last_reported_at, hidden_because } = thing;
  const name = thing.hidden_name ?? thing.name;
  return (
    <li aria-label={name} className={`grid animate-rise grid-cols-1 gap-3 ${CARD}`}>
      <div className="flex items-start gap-3">
        <div className="mr-auto min-w-0">
          <p className="caption">{noun}</p>
          <h2 className="text-xl leading-tight font-bold">
            <Written>{name}</Written>
          </h2>
          <Byline thing={thing} />
        </div>
        {Boolean(reports) && <Tag tone="bad">{plural(reports ?? 0, "report")}</Tag>}
      </div>
      {last_reported_at && (
        <p className="flex flex-wrap items-center gap-1.5 text-xs text-dim">
          {Object.entries(reasons).map(([reason, count]) => (
            <Tag key={reason} tone="warning">
              {REASONS[reason as Reason]?.label ?? reason}
              {count > 1 && ` × ${figure(count)}`}
            </Tag>
          ))}
          <time dateTime={last_reported_at}>Latest {dateAndTime(last_reported_at)}</time>
        </p>
      )}
      {hidden_because && (
        <p className="text-sm">
          <span className="text-dim">
            {isHidden(thing) ? "Hidden" : "An earlier name was hidden"}:{" "}
          </span>
          <Written>{hidden_because}</Written>
        </p>
      )}
      {creation && <Specimen creation={creation} game={game} noun={noun} />}
      <Acts thing={thing} onDone={onDone} />
    </li>
  );
}

const isHidden = (thing: Thing) =>
  Boolean(thing.creation ? thing.hidden_because : thing.hidden_name);

function Byline({ thing }: { thing: Thing }) {
  const { kind, author, creation, place, members, reported_as, hidden_name } = thing;
  const gameNamed = useGameNamed();
  const facts = [
    place && `in ${kind === "typed_name" ? (gameNamed(place)?.title ?? place) : `“${place}”`}`,
    members && plural(members, "member"),
    creation && (creation.listed ? "listed" : "by link only"),
    creation && plural(creation.plays, "play"),
    hidden_name && `shown as “${thing.name}”`,
    reported_as && `reported as “${reported_as}”`,
  ].filter(Boolean);
  const lead = creation ? "By " : kind === "club" ? "Led by " : "";
  return (
    <p className="text-sm text-dim">
      {lead}
      {author ? (
        <PlayerLink id={author.player_id}>
          {kind === "nickname" ? "Their record" : (author.nickname ?? "a guest")}
        </PlayerLink>
      ) : (
        "the arcade"
      )}
      {facts.length > 0 && <Sentence>{` · ${facts.join(" · ")}`}</Sentence>}{" "}
      {author && <Standing player={author} />}
    </p>
  );
}

function Acts({ thing, onDone }: Props) {
  const [dialog, setDialog] = useState<"hide" | "rename" | "ban">();
  const action = useAction();
  const { author, name, hidden_name } = thing;
  const { noun } = useKind(thing);
  const own = useMember()?.id === author?.player_id;
  if (!useMayActOn(author?.role)) return <OwnersOnly />;

  const onClose = () => setDialog(undefined);
  const post = (verb: "dismiss" | "reopen" | "unhide") =>
    api.post(`/api/console/reports/{thing_id}/${verb}`, inPath(thing));
  const back = { text: `“${hidden_name ?? name}” is back.` };
  const undoBy = (verb: "reopen" | "unhide") => () => post(verb).then(() => back);
  // The card may have gone by the time of the reply, so `run` cannot be left to tell of it.
  const act = (verb: "dismiss" | "unhide", outcome: Outcome) => () =>
    action.run(() => post(verb).then(() => onDone(outcome)));
  // Otherwise its reports would stay open, and it would come back when the ban ends.
  const hiding = isHidden(thing)
    ? undefined
    : {
        says: `This ${noun}, though, is hidden until you unhide it.`,
        work: (reason: string) => hide(thing, reason),
      };
  const banned = `${author?.nickname ?? "The guest"} is banned`;
  const button = (label: string, Icon: LucideIcon, onClick: () => void, look = "") => (
    <button
      type="button"
      className={`button px-3 ${look}`}
      // The next card's button comes to the same spot, and a double tap must not press it.
      data-meaning={`${label} ${thing.id}`}
      onClick={onClick}
    >
      <Icon size={16} aria-hidden /> {label}
    </button>
  );
  return (
    <>
      <div aria-busy={action.busy} className="grid grid-cols-2 gap-2 sm:flex">
        {isHidden(thing) ? (
          button("Unhide", Eye, act("unhide", back))
        ) : (
          <>
            {button("Hide", EyeOff, () => setDialog("hide"), "button-main")}
            {button("Rename", Pencil, () => setDialog("rename"))}
          </>
        )}
        {Boolean(thing.reports) &&
          button(
            "Dismiss",
            Check,
            act("dismiss", { text: `“${name}” stays as it is.`, undo: undoBy("reopen") }),
          )}
        {author &&
          !author.banned &&
          !own &&
          button("Ban", Ban, () => setDialog("ban"), "text-alarm sm:ml-auto")}
      </div>
      <Failure of={action} className="text-sm" />
      {dialog === "hide" && (
        <HideDialog
          thing={thing}
          onClose={onClose}
          onDone={() => onDone({ text: `“${name}” is hidden.`, undo: undoBy("unhide") })}
        />
      )}
      {dialog === "rename" && (
        <RenameDialog
          thing={thing}
          onClose={onClose}
          onDone={() => onDone({ text: `“${name}” is renamed.` })}
        />
      )}
      {dialog === "ban" && author && (
        <BanDialog
          player={{ id: author.player_id, nickname: author.nickname }}
          reason={likelyReason(thing, `“${hidden_name ?? name}”`)}
          onClose={onClose}
          also={hiding}
          onDone={() =>
            onDone({ text: hiding ? `${banned}, and “${name}” is hidden.` : `${banned}.` })
          }
        />
      )}
    </>
  );
}
