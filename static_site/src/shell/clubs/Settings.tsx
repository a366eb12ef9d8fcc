import { DoorOpen, Eye, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { refreshVisit } from "../../kit/account.ts";
import { api } from "../../kit/api.ts";
import { ReportName } from "../../kit/reports/ReportName.tsx";
import { Confirm, type Question } from "../Confirm.tsx";
import { Section } from "../parts.tsx";
import { AddPassword } from "./AddPassword.tsx";
import { CLUBS, type Club, inClub } from "./club.ts";
import { CodeControls } from "./Invite.tsx";
import { CODE, LeadersSee } from "./parts.tsx";
import { RenameForm } from "./RenameForm.tsx";

export function Settings({ club }: { club: Club }) {
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      {club.me.leader && <NameAndCode club={club} />}
      <AddPassword club={club} />
      <Section title="Who sees what" icon={Eye}>
        <LeadersSee sentences={club.leaders_see} />
      </Section>
      <Leaving club={club} />
    </div>
  );
}

function NameAndCode({ club }: { club: Club }) {
  return (
    <Section title="Name and code" icon={SlidersHorizontal}>
      <RenameForm
        label="Club name"
        name={club.name}
        longest={40}
        save={(name) => api.patch("/api/clubs/{club_id}", { ...inClub(club), body: { name } })}
      />
      <p role="status" className="text-dim">
        The code{" "}
        <b translate="no" className={`tracking-widest text-gold ${CODE}`}>
          {club.code}
        </b>{" "}
        is {club.code_open ? "open: anyone who has it can join." : "closed: nobody can join."}
      </p>
      <div className="flex flex-wrap gap-2">
        <CodeControls club={club} />
      </div>
    </Section>
  );
}

function Leaving({ club }: { club: Club }) {
  const [, navigate] = useLocation();
  const [question, ask] = useState<Question | null>(null);
  function after() {
    refreshVisit().catch(() => {}); // for the name in the top bar
    navigate(CLUBS, { replace: true });
  }
  const leave = {
    title: "Leave the club?",
    says:
      club.members.length === 1
        ? "You are its only member, so it closes for good."
        : "You go from its boards and contests. Your own scores stay yours.",
    verb: "Leave",
    work: () => api.delete("/api/clubs/{club_id}/membership", inClub(club)),
    after,
  };
  const close = {
    title: "Close the club for good?",
    says: "Its member list, shelf, contests and places are erased, and cannot be brought back. Download the results first if you want them. Everyone keeps their own scores.",
    verb: "Close for good",
    work: () => api.delete("/api/clubs/{club_id}", inClub(club)),
    after,
  };
  return (
    <Section title="Leaving" icon={DoorOpen}>
      {club.me.leader && (
        <p className="text-dim">The club goes on without you if it has another leader.</p>
      )}
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button" onClick={() => ask(leave)}>
          Leave the club
        </button>
        {!club.me.leader && (
          <ReportName about="club" target={club.id} name={club.name} className="button">
            Report the club
          </ReportName>
        )}
        {club.me.leader && (
          <button type="button" className="button text-alarm" onClick={() => ask(close)}>
            Close the club
          </button>
        )}
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </Section>
  );
}
