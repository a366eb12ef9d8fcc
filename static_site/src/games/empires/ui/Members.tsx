/** The alliance's members, whom its founder can remove. */
import { UserMinus } from "lucide-react";
import { useState } from "react";
import { api } from "../../../kit/api.ts";
import { figure } from "../../../kit/format.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { Banner } from "../../../kit/ui/Banner.tsx";
import type { Alliance, Ally } from "../api.ts";
import { type Allies, useAllianceAction } from "../useAlliance.ts";

export function Members({ alliance, allies }: { alliance: Alliance; allies: Allies }) {
  const [asked, ask] = useState<string | null>(null);
  const removing = useAllianceAction(allies, `${asked} ${alliance.raid?.number}`);
  const founder = alliance.members.some(({ me, founder }) => me && founder);

  function remove({ id }: Ally) {
    const params = { path: { member_id: id } };
    removing.run(() => api.delete("/api/empires/alliance/members/{member_id}", { params }));
  }
  return (
    <ul aria-label="Allies">
      {alliance.members.map((ally) => (
        <li key={ally.id}>
          <div className="flex items-center gap-2 py-0.5">
            <Banner house={ally.house} className="h-8 shrink-0" />
            <span className="min-w-0 flex-1 leading-tight">
              <b className="block wrap-anywhere" translate="no">
                {ally.name}
              </b>
              <span
                className={`block text-sm leading-tight ${ally.online ? "text-lime" : "text-dim"}`}
              >
                {ally.online ? "online" : "away"}
                {ally.founder && ", founder"}
                {ally.raiding && ", pledged"}
                {ally.set_aside && ", choosing a realm"}
                <span className="float-right pl-2 text-ink">{figure(ally.renown)} renown</span>
              </span>
            </span>
            {founder && (
              <button
                type="button"
                className={`icon-button -mx-2 ${ally.me ? "invisible" : ""}`}
                aria-label={`Remove ${ally.name}`}
                aria-expanded={asked === ally.id}
                onClick={() => ask(asked === ally.id ? null : ally.id)}
              >
                <UserMinus size={18} aria-hidden />
              </button>
            )}
          </div>
          {founder && asked === ally.id && (
            <div className="grid grid-cols-2 gap-1.5 border-b border-edge pb-2">
              <p className="col-span-2 text-sm">They will not be able to come back for a day.</p>
              <button type="button" className="button button-main" onClick={() => remove(ally)}>
                Remove
              </button>
              <button type="button" className="button" onClick={() => ask(null)}>
                Keep
              </button>
              <Failure of={removing} className="col-span-2" />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
