import { ChevronRight, Flag, KeyRound } from "lucide-react";
import { Link, useLocation } from "wouter";
import { accountDialog, useMember } from "../../kit/account.ts";
import { api, type Schemas } from "../../kit/api.ts";
import { useApi } from "../../kit/query.ts";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Field, Submit, useSending, type Values } from "../account/forms.tsx";
import { CARD, QUIET_LINK, Screen, Section, Written } from "../parts.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { CODE_LOGIN, pageOf } from "./club.ts";
import { Crest } from "./parts.tsx";

export function MyClubs() {
  const own = useApi("/api/clubs");
  return (
    <Screen width="max-w-3xl">
      <div className="text-center">
        <h1 className="neon-sign text-cyan">Clubs</h1>
        <p className="text-dim">
          Your own boards, contests and races, for a class or some friends.
        </p>
      </div>
      <Loaded from={own}>{({ clubs }) => clubs.length > 0 && <OwnClubs clubs={clubs} />}</Loaded>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Section title="Join a club" icon={KeyRound}>
          <p className="text-dim">All you need is its code and your name.</p>
          <CodeForm />
          <Link href={CODE_LOGIN} className={`text-center ${QUIET_LINK}`}>
            I have a login code from my leader
          </Link>
        </Section>
        <Section title="Open a club" icon={Flag}>
          <p className="text-dim">You get a code, a link and a QR code to pass on.</p>
          <NewClub />
        </Section>
      </div>
    </Screen>
  );
}

function OwnClubs({ clubs }: { clubs: Schemas["OwnClub"][] }) {
  return (
    <ul aria-label="Your clubs" className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {clubs.map(({ id, name, my_name, leader }) => (
        <li key={id} className="grid grid-cols-1 sm:only:col-span-2">
          <Link
            href={pageOf(id)}
            className={`flex items-center gap-3 transition hover:border-cyan ${CARD}`}
          >
            <Crest name={name} className="h-12" />
            <span className="mr-auto min-w-0">
              <Written className="block text-lg font-semibold">{name}</Written>
              <span className="text-sm text-dim">
                {leader ? "Leading" : "Playing"} as <Written>{my_name}</Written>
              </span>
            </span>
            <ChevronRight className="shrink-0 text-dim" aria-hidden />
          </Link>
        </li>
      ))}
    </ul>
  );
}

function NewClub() {
  const [, navigate] = useLocation();
  const member = useMember();
  const sending = useSending(["name", "leader_name"]);
  async function open({ name = "", leader_name }: Values) {
    const club = await api.post("/api/clubs", { body: { name, leader_name: leader_name || null } });
    navigate(pageOf(club.id));
  }
  if (!member) {
    return (
      <button type="button" className="button" onClick={() => accountDialog.set("login")}>
        Log in or sign up to open one
      </button>
    );
  }
  return (
    <form {...sending.form(open)}>
      <Field
        label="Club name"
        name="name"
        placeholder="Class 4B"
        autoCapitalize="words"
        autoComplete="off"
        maxLength={40}
        error={sending.errorOf("name")}
      />
      <Field
        label="What members call you"
        name="leader_name"
        placeholder={member.nickname}
        autoCapitalize="words"
        required={false}
        maxLength={20}
        error={sending.errorOf("leader_name")}
      />
      <Submit sending={sending}>Open the club</Submit>
    </form>
  );
}
