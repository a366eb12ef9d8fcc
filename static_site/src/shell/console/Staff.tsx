import { ShieldCheck, UserPlus } from "lucide-react";
import { useState } from "react";
import { useMember } from "../../kit/account.ts";
import { api, type Schemas } from "../../kit/api.ts";
import { useApi } from "../../kit/query.ts";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import { Field, Submit, useSending, type Values } from "../account/forms.tsx";
import { ROW, Section, SMALL_BUTTON, Written } from "../parts.tsx";
import { Confirm, type Question } from "./Confirm.tsx";
import { withRecentLogin } from "./LogInAgain.tsx";
import { Heading, Standing } from "./parts.tsx";

type Member = Schemas["StaffMember"];

const appoint = (nickname: string, role: Member["role"]) =>
  api.post("/api/console/staff", { body: { nickname, role } });

export function Staff() {
  const staff = useApi("/api/console/staff");
  const me = useMember();
  const sending = useSending(["nickname"]);
  const [question, setQuestion] = useState<Question | null>(null);
  const [nickname, setNickname] = useState("");

  async function addModerator({ nickname = "" }: Values) {
    await withRecentLogin(() => appoint(nickname, "moderator"));
    setNickname("");
  }
  const promotion = ({ nickname }: Member): Question => ({
    title: `Make ${nickname} an owner?`,
    says: "They will see e-mail addresses and be able to do all that you can, which includes removing you.",
    verb: "Make owner",
    work: () => appoint(nickname, "owner"),
  });
  const removal = ({ nickname }: Member): Question => ({
    title: `Remove ${nickname} from the staff?`,
    says: `${nickname === me?.nickname ? "You" : "They"} will lose the console at once, and stay a player.`,
    verb: "Remove",
    work: () => api.delete("/api/console/staff/{nickname}", { params: { path: { nickname } } }),
  });
  const offer = (label: string, member: Member, ask: (member: Member) => Question) => (
    <button
      type="button"
      className={SMALL_BUTTON}
      aria-label={`${label}: ${member.nickname}`}
      onClick={() => setQuestion(ask(member))}
    >
      {label}
    </button>
  );

  return (
    <>
      <Heading title="Staff" about="Who can open this console." />
      <Section title="Owners and moderators" icon={ShieldCheck}>
        <Loaded from={staff}>
          {({ staff }) => {
            const owners = staff.filter((each) => each.role === "owner" && !each.banned);
            return (
              <ul className="grid grid-cols-1 gap-1">
                {staff.map((member) => (
                  <li key={member.nickname} className={`${ROW} flex-wrap py-1`}>
                    <Written className="font-semibold">{member.nickname}</Written>
                    <Standing player={member} />
                    <span className="ml-auto flex gap-2">
                      {member.role === "moderator" && offer("Make owner", member, promotion)}
                      {owners.length === 1 && owners[0] === member ? (
                        <span className="text-sm text-dim">The only owner</span>
                      ) : (
                        offer("Remove", member, removal)
                      )}
                    </span>
                  </li>
                ))}
              </ul>
            );
          }}
        </Loaded>
      </Section>
      <Section title="Appoint a moderator" icon={UserPlus}>
        <p className="text-sm text-dim">
          Moderators deal with reports, held runs and players. They see no e-mail addresses, and
          cannot act on other staff.
        </p>
        <form {...sending.form(addModerator)} className="grid max-w-sm grid-cols-1 gap-3">
          <Field
            label="Their nickname"
            name="nickname"
            autoComplete="off"
            value={nickname}
            onChange={(event) => setNickname(event.target.value)}
            error={sending.errorOf("nickname")}
          />
          <Submit sending={sending}>Appoint</Submit>
        </form>
      </Section>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </>
  );
}
