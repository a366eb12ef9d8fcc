import { useRoute } from "wouter";
import { hasCode, type Schemas } from "../../../kit/api.ts";
import { plural } from "../../../kit/format.ts";
import { type Loading, useApi } from "../../../kit/query.ts";
import { Banner } from "../../../kit/ui/Banner.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";

export interface Invited {
  id: string;
  expired: boolean;
  query: Loading<Schemas["Invitation"]>;
}

/** The invitation that the page's address names, if any. */
export function useInvitation(): Invited | null {
  const id = useRoute("/empires/join/:id")[1]?.id;
  const query = useApi(id ? "/api/empires/invitations/{alliance_id}" : null, {
    params: { path: { alliance_id: id ?? "" } },
  });
  return id ? { id, query, expired: hasCode(query.failure, "unknown_alliance") } : null;
}

export function Invitation({ invited }: { invited: Invited }) {
  if (invited.expired) {
    return <p className="text-center font-bold text-alarm">{invited.query.error}</p>;
  }
  return (
    <Loaded from={invited.query}>
      {({ founder, house, members, full }) => (
        <p className="flex items-center gap-2 rounded border border-edge bg-night p-2 leading-tight short:py-0.5 short:text-sm short:leading-tight">
          <Banner house={house} className="h-10 shrink-0" />
          <span className="min-w-0 wrap-anywhere">
            You are invited to the alliance of <b translate="no">{founder}</b>. It has{" "}
            {plural(members, "realm")}
            {full && ", and no room for another"}.
          </span>
        </p>
      )}
    </Loaded>
  );
}
