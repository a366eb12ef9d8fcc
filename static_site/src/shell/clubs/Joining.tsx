/** What a club's link opens: who will see what, and a field for a name. */
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { accountDialog, logOut, useMember } from "../../kit/account.ts";
import { api, hasCode, type Schemas } from "../../kit/api.ts";
import { useApi } from "../../kit/query.ts";
import { ReportName } from "../../kit/reports/ReportName.tsx";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Field, Submit, useSending, type Values } from "../account/forms.tsx";
import { PrivacyLink } from "../account/PrivacyLink.tsx";
import { playWelcome } from "../account/welcome.ts";
import { Confirm } from "../Confirm.tsx";
import { CARD, QUIET_LINK, Screen, Written } from "../parts.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { CODE_LOGIN, pageOf } from "./club.ts";
import { Crest, LeadersSee } from "./parts.tsx";

export function Joining({ code }: { code?: string }) {
  const preview = useApi(code ? "/api/clubs/preview" : null, {
    params: { query: { code: code ?? "" } },
    // Each try at a wrong code is counted against the player.
    options: { revalidateOnFocus: false },
  });
  const wrong = hasCode(preview.failure, "unknown_code", "invalid_field");
  return (
    <Screen width="max-w-lg">
      <div className={`grid animate-rise grid-cols-1 gap-3 ${CARD}`}>
        {code && !wrong ? (
          <Loaded from={preview}>{(club) => <Invitation code={code} club={club} />}</Loaded>
        ) : (
          <>
            <h1 className="text-center font-display text-2xl font-black">Join a club</h1>
            {wrong && (
              <p role="alert" className="text-center text-alarm">
                {preview.error}
              </p>
            )}
            <CodeForm autoFocus />
          </>
        )}
      </div>
    </Screen>
  );
}

function Invitation({ code, club }: { code: string; club: Schemas["ClubPreview"] }) {
  return (
    <>
      <div className="flex items-center gap-3">
        <Crest name={club.name} className="h-14" />
        <h1 className="min-w-0 font-display text-2xl font-black">
          <span className="caption block font-sans">You are invited to</span>{" "}
          <Written>{club.name}</Written>
        </h1>
        <ReportName
          about="club_code"
          target={code}
          name={club.name}
          className="icon-button -mr-2 ml-auto self-start"
        />
      </div>
      {club.id ? (
        <AlreadyIn id={club.id} />
      ) : club.full ? (
        <p role="alert" className="text-gold">
          This club is full. Ask its leader to make room.
        </p>
      ) : (
        <>
          <LeadersSee sentences={club.leaders_see} />
          <NameForm code={code} />
        </>
      )}
    </>
  );
}

function NameForm({ code }: { code: string }) {
  const [, navigate] = useLocation();
  const member = useMember();
  const sending = useSending(["name"]);
  async function join({ name }: Values) {
    const club = await api.post("/api/clubs/join", { body: { code, name } });
    playWelcome();
    navigate(pageOf(club.id), { replace: true });
  }
  return (
    <>
      <form {...sending.form(join)}>
        <Field
          label="Your name"
          name="name"
          defaultValue={member?.nickname}
          autoCapitalize="words"
          autoComplete="off"
          enterKeyHint="go"
          // A phone's keyboard would cover what is to be read first.
          autoFocus={matchMedia("(pointer: fine)").matches}
          maxLength={20}
          hint="Only this club sees it."
          error={sending.errorOf("name")}
        />
        <Submit sending={sending}>Join</Submit>
      </form>
      <p className="flex flex-wrap items-center justify-center gap-x-3 text-sm text-dim">
        {!member && (
          <>
            Joined before?
            <button type="button" className={QUIET_LINK} onClick={() => accountDialog.set("login")}>
              Use my password
            </button>
            <Link href={CODE_LOGIN} className={QUIET_LINK}>
              Use a login code
            </Link>
          </>
        )}
        <PrivacyLink />
      </p>
    </>
  );
}

/** On a shared computer, it may be the last pupil who is in. */
function AlreadyIn({ id }: { id: string }) {
  const [asking, setAsking] = useState(false);
  const member = useMember();
  const name = useApi("/api/clubs").value?.clubs.find((club) => club.id === id)?.my_name;
  const question = {
    title: "Join as someone else?",
    says: member
      ? `This logs ${member.nickname} out.`
      : `${name} has no password, and will need a leader's login code to get back in.`,
    verb: "Log them out",
    work: logOut,
  };
  return (
    <>
      <p>
        You are in this club already
        {name && (
          <>
            {" "}
            as <Written className="font-semibold text-gold">{name}</Written>
          </>
        )}
        .
      </p>
      <Link href={pageOf(id)} replace className="button button-main">
        Go to the club
      </Link>
      {name && (
        <button type="button" className={QUIET_LINK} onClick={() => setAsking(true)}>
          I am someone else
        </button>
      )}
      {asking && <Confirm question={question} onClose={() => setAsking(false)} />}
    </>
  );
}
