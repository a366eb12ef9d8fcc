/** One player: who they are, what can be done about them, and their history. */
import { Ban, ChevronLeft, KeyRound, Pencil, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { api, hasCode, type Schemas } from "../../../kit/api.ts";
import { dateAndTime, plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { AsideLink } from "../../../kit/ui/AsideLink.tsx";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { CARD, SMALL_BUTTON, Written } from "../../parts.tsx";
import { Confirm, type Question } from "../Confirm.tsx";
import { OwnersOnly, Standing, useMayActOn } from "../parts.tsx";
import { BanDialog } from "./BanDialog.tsx";
import { Clubs, Creations, Results } from "./History.tsx";
import { dayOf, inPath, nameOf } from "./player.ts";
import { RenameDialog } from "./RenameDialog.tsx";
import { ResetLinkDialog } from "./ResetLinkDialog.tsx";

type File = Schemas["PlayerFile"];
type Act = "rename" | "ban" | "lift" | "reset";

export function PlayerFile({ id }: { id: string }) {
  const query = useApi("/api/console/players/{player_id}", inPath({ id }));
  const mayAct = useMayActOn(query.value?.player.role);
  return (
    <>
      <Link
        href="/console/players"
        className="-my-2 flex w-fit items-center py-2 text-sm text-cyan"
      >
        <ChevronLeft size={16} aria-hidden /> All players
      </Link>
      {hasCode(query.failure, "unknown_player") ? (
        <p role="alert" className={CARD}>
          {query.error}
        </p>
      ) : (
        <Loaded from={query}>
          {(file) => (
            <>
              <div className={`grid grid-cols-1 gap-3 ${CARD}`}>
                <About file={file} />
                {mayAct ? <Acts file={file} /> : <OwnersOnly />}
              </div>
              <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[3fr_2fr]">
                <Results player={file.player} mayAct={mayAct} />
                <div className="grid grid-cols-1 gap-4">
                  <Creations player={file.player} />
                  <Clubs player={file.player} />
                </div>
              </div>
            </>
          )}
        </Loaded>
      )}
    </>
  );
}

function About({ file }: { file: File }) {
  const { player, ban, login, former_names, names_taken_away } = file;
  const lost = names_taken_away ? [`${plural(names_taken_away, "name")} taken away`] : [];
  const earlier = [...former_names, ...lost].join(", ");
  const ways = [login?.has_password && "Password", login?.has_google && "Google"].filter(Boolean);
  return (
    <>
      <div className="flex items-center gap-3">
        <Banner house={player.house} className="h-16" />
        <div className="min-w-0">
          <h1 className="font-display text-2xl font-black">
            <Written>{nameOf(player)}</Written>
          </h1>
          <p className="flex flex-wrap items-center gap-2">
            <Standing player={player} />
            {player.nickname && !ban && (
              <AsideLink
                href={`/players/${player.nickname}`}
                className="text-sm text-cyan underline"
              >
                Public profile
              </AsideLink>
            )}
          </p>
        </div>
      </div>
      {ban && (
        <p role="status" className="rounded-lg border border-alarm/60 bg-alarm/10 px-3 py-2">
          <b>Banned until {ban.until ? dateAndTime(ban.until) : "it is lifted"}.</b>{" "}
          {ban.reason && <Written>{ban.reason}</Written>}
        </p>
      )}
      <dl className="flex flex-wrap gap-x-6 gap-y-2 text-sm">
        <Fact name="First came">{dayOf(player.created_at)}</Fact>
        <Fact name="Last seen">{dayOf(player.last_seen_at)}</Fact>
        {login && <Fact name="Logs in with">{ways.join(" and ") || "Nothing"}</Fact>}
        {login && (
          <Fact name="E-mail">
            <Written>{player.email ?? "None"}</Written>
            {player.email && !login.email_verified && " (not verified)"}
          </Fact>
        )}
        {earlier && (
          <Fact name="Earlier names">
            <Written>{earlier}</Written>
          </Fact>
        )}
        <Fact name="Id">
          <Written className="select-all">{player.id}</Written>
        </Fact>
      </dl>
    </>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="caption">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Acts({ file: { player, ban, login } }: { file: File }) {
  const [open, setOpen] = useState<Act | null>(null);
  const own = useMember()?.id === player.id;
  const dialog = { player, onClose: () => setOpen(null) };
  const lifting: Question = {
    title: `Lift the ban on ${nameOf(player)}?`,
    says: "They can play again, and their scores and creations come back.",
    verb: "Lift the ban",
    work: () => api.delete("/api/console/players/{player_id}/ban", inPath(player)),
  };
  const offer = (act: Act, Icon: typeof Ban, label: string) => (
    <button
      type="button"
      className={`${SMALL_BUTTON} max-sm:grow ${act === "ban" ? "text-alarm" : ""}`}
      onClick={() => setOpen(act)}
    >
      <Icon size={16} aria-hidden /> {label}
    </button>
  );
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {player.nickname && offer("rename", Pencil, "Rename")}
        {!own && offer("ban", Ban, ban ? "Change the ban" : "Ban")}
        {ban && offer("lift", Undo2, "Lift the ban")}
        {login?.has_password && player.role !== "owner" && offer("reset", KeyRound, "Reset link")}
      </div>
      {open === "rename" && <RenameDialog {...dialog} />}
      {open === "ban" && (
        <BanDialog {...dialog} reason={ban?.reason ?? ""} endless={ban?.until === null} />
      )}
      {open === "lift" && <Confirm question={lifting} onClose={dialog.onClose} />}
      {open === "reset" && <ResetLinkDialog {...dialog} />}
    </>
  );
}
