/** What a leader can do about one member. */
import { type ReactNode, useState } from "react";
import { api, type Schemas } from "../../kit/api.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { Confirm, type Question } from "../Confirm.tsx";
import { SMALL_BUTTON } from "../parts.tsx";
import type { Club, Member } from "./club.ts";
import { CODE } from "./parts.tsx";
import { RenameForm } from "./RenameForm.tsx";
import { dayAndTime } from "./times.ts";

const MEMBER = "/api/clubs/{club_id}/members/{member_id}";

interface Props {
  club: Club;
  member: Member;
}

const paramsOf = ({ club, member }: Props) => ({
  path: { club_id: club.id, member_id: member.id },
});

export function MemberDialog({ onClose, ...props }: Props & { onClose(): void }) {
  const { member } = props;
  const params = paramsOf(props);
  const [question, ask] = useState<Question | null>(null);
  const change = (body: Schemas["MemberChange"]) => api.patch(MEMBER, { params, body });
  const unmake = member.me ? "Step down" : "Make a member";
  const role = {
    title: member.leader ? "One leader fewer?" : "Add a leader?",
    says: member.leader
      ? `${member.me ? "You stay" : `${member.name} stays`} in the club, as an ordinary member.`
      : `${member.name} will see everyone's progress, and can remove anyone or close the club.`,
    verb: member.leader ? unmake : "Make a leader",
    work: () => change({ leader: !member.leader }),
  };
  const removal = {
    title: "Remove this member?",
    says: `${member.name} goes from the club's boards and results. To stop them joining again, change or close the code.`,
    verb: "Remove",
    work: () => api.delete(MEMBER, { params }),
    after: onClose,
  };
  const cannotLead = !member.leader && (member.guest || member.banned);
  return (
    <Dialog title="Manage a member" onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <RenameForm
          label="Name in the club"
          name={member.name}
          longest={20}
          save={(name) => change({ name })}
        />
        {!member.leader && <LoginCode {...props} />}
        <Choice label={role.verb} disabled={cannotLead} onClick={() => ask(role)}>
          {cannotLead && !member.banned ? "A leader needs a password." : "All leaders are equal."}
        </Choice>
        {!member.me && (
          <Choice label="Remove" onClick={() => ask(removal)}>
            They keep their own scores.
          </Choice>
        )}
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </Dialog>
  );
}

function LoginCode(props: Props) {
  const action = useAction();
  const [made, setMade] = useState<Schemas["LoginCode"] | null>(null);
  const { name, can_get_login_code } = props.member;
  const make = () =>
    api.post(`${MEMBER}/login-code`, { params: paramsOf(props), invalidates: false });
  if (made) {
    return (
      <div role="status" className="grid gap-1 rounded-lg border border-gold/50 p-3 text-center">
        <b translate="no" className={`text-3xl tracking-wider text-gold select-all ${CODE}`}>
          {made.code.slice(0, 5)}-{made.code.slice(5)}
        </b>
        <p className="text-sm wrap-anywhere text-dim">
          Give it to {name} alone, to type at <b className="text-ink">{location.host}/join</b>. It
          works once, until {dayAndTime(made.expires_at)}.
        </p>
      </div>
    );
  }
  return (
    <>
      <Choice
        label="Login code"
        disabled={!can_get_login_code}
        onClick={() => action.run(make, setMade)}
      >
        {can_get_login_code
          ? "For a lost password, or another computer."
          : "Only for someone whose account was made through this club, with no e-mail address, who leads no club and is not staff."}
      </Choice>
      <Failure of={action} className="text-sm" />
    </>
  );
}

interface ChoiceProps {
  label: string;
  disabled?: boolean;
  onClick(): void;
  children: ReactNode;
}

function Choice({ label, children, ...button }: ChoiceProps) {
  return (
    <div className="grid grid-cols-[9rem_1fr] items-center gap-3">
      <button type="button" className={SMALL_BUTTON} {...button}>
        {label}
      </button>
      <p className="text-sm text-dim">{children}</p>
    </div>
  );
}
