import { Crown, Pencil, Users } from "lucide-react";
import { useState } from "react";
import { ReportName } from "../../kit/reports/ReportName.tsx";
import { ROW, Section, Written } from "../parts.tsx";
import type { Club } from "./club.ts";
import { MemberDialog } from "./MemberDialog.tsx";

export function Members({ club }: { club: Club }) {
  const [pickedId, pick] = useState<string | null>(null);
  const picked = club.me.leader && club.members.find(({ id }) => id === pickedId);
  const count = (
    <span className="text-sm text-dim">
      {club.members.length} of {club.most_members}
    </span>
  );
  return (
    <Section title="Members" icon={Users} actions={count}>
      <ul aria-label="Members" className="grid grid-cols-1 gap-1.5 sm:grid-cols-2 lg:grid-cols-3">
        {club.members.map(({ id, name, me, leader, guest, banned }) => (
          <li key={id} className={ROW}>
            {leader && <Crown size={16} className="shrink-0 text-gold" aria-hidden />}
            <Written className={`mr-auto font-semibold ${me ? "text-gold" : ""}`}>{name}</Written>
            <span className="shrink-0 text-xs text-dim">
              {banned ? "Banned" : leader ? "Leader" : club.me.leader && guest && "No password"}
            </span>
            {!club.me.leader && !me && (
              <ReportName about="member" target={id} name={name} className="icon-button -mr-3" />
            )}
            {club.me.leader && (
              <button
                type="button"
                className="icon-button -mr-3"
                aria-label={`Manage ${name}`}
                onClick={() => pick(id)}
              >
                <Pencil size={16} aria-hidden />
              </button>
            )}
          </li>
        ))}
      </ul>
      {picked && <MemberDialog club={club} member={picked} onClose={() => pick(null)} />}
    </Section>
  );
}
