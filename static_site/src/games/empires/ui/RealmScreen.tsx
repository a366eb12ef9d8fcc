import { Castle, Swords } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { useKey } from "../../../kit/input.ts";
import { useMusic } from "../../../kit/music.ts";
import { useStore } from "../../../kit/store.ts";
import { Chatter } from "../../../kit/ui/Emotes.tsx";
import type { Realm } from "../api.ts";
import { affordable, onMap } from "../api.ts";
import type { Court } from "../court.ts";
import { withChancesAfter } from "../draft.ts";
import { Chart } from "../render/Chart.tsx";
import { SONGS } from "../sound.ts";
import { nextDue } from "../timing.ts";
import { ActionCard } from "./ActionCard.tsx";
import { AllianceButton, AllianceHall } from "./AllianceHall.tsx";
import { Arms, Labours, Market, Skills, Treasury } from "./Holdings.tsx";
import { Marker } from "./Markers.tsx";
import { useOrders } from "./orders.ts";
import { Parties } from "./Parties.tsx";
import { Quests } from "./Quests.tsx";
import { Records } from "./Records.tsx";
import { Tidings } from "./Tidings.tsx";
import { useAlliance } from "./useAlliance.ts";
import { useCountdown } from "./useCountdown.ts";

export function RealmScreen({ court }: { court: Court }) {
  const [draft, saved] = [useStore(court.draft), useStore(court.realm)];
  const realm = useMemo(() => withChancesAfter(draft, saved), [draft, saved]);
  const allies = useAlliance(court);
  const { alliance } = allies;
  const [conferring, setConferring] = useState(false);
  const now = useCountdown(court, realm, Boolean(alliance));
  const orders = useOrders(court, realm, now);
  const [drawer, setDrawer] = useState<"realm" | "quests" | null>(null);
  const { land, actions } = realm;
  useEffect(() => court.attend(), [court]);
  useMusic(SONGS[realm.level]);

  function show(next: typeof drawer) {
    orders.dismiss();
    setDrawer(next === drawer ? null : next);
  }
  useKey("Escape", () => show(null));

  return (
    <div className="parchment realm">
      <Treasury realm={realm} className="grid h-10 lg:hidden" />
      <aside aria-label="Your realm" className="wing wing-west" data-open={drawer === "realm"}>
        <Arms realm={realm} />
        <Treasury realm={realm} className="hidden border-y border-edge py-2 lg:grid" />
        <Skills court={court} realm={realm} />
        <Labours court={court} realm={realm} now={now} />
        <Market court={court} realm={realm} />
        <div className="mt-auto grid gap-1.5">
          <AllianceButton alliance={alliance} now={now} onOpen={() => setConferring(true)} />
          <Records />
        </div>
      </aside>
      <section aria-label="Map" className="relative min-h-0">
        <div className="absolute inset-0" onPointerDown={() => show(null)}>
          <Chart
            level={realm.level}
            ground={{ ...land, sites: actions.map(({ x, y }) => [x, y]) }}
          />
        </div>
        <h1 className="cartouche">
          {land.name} <span className="font-sans text-sm text-dim capitalize">{realm.level}</span>
        </h1>
        <span
          data-castle
          className="absolute"
          style={{ left: onMap(land.castle[0]), top: onMap(land.castle[1]) }}
        />
        <Parties realm={realm} allies={alliance?.members ?? []} now={now} />
        {actions.map((action) => (
          <Marker key={action.id} action={action} orders={orders} now={now} />
        ))}
        <Advice realm={realm} />
        {orders.shown && (
          <ActionCard action={orders.shown} realm={realm} orders={orders} now={now} draft={draft} />
        )}
        {alliance && !conferring && (
          <Chatter live={allies.live} className="absolute inset-x-0 top-11 z-20" />
        )}
        <AllianceHall
          allies={allies}
          now={now}
          open={conferring}
          onClose={() => setConferring(false)}
        />
        <Tidings court={court} realm={realm} />
      </section>
      <aside aria-label="Adventures" className="wing wing-east" data-open={drawer === "quests"}>
        <Quests realm={realm} orders={orders} now={now} />
      </aside>
      <nav aria-label="Panels" className="grid h-14 grid-cols-2 gap-2 p-1.5 lg:hidden">
        <button
          type="button"
          data-drawer
          className="button aria-expanded:border-cyan"
          aria-expanded={drawer === "realm"}
          onClick={() => show("realm")}
        >
          <Castle size={18} aria-hidden />
          Realm
          {realm.skill_points > 0 && (
            <span className="rounded-full bg-cyan px-2 text-sm text-night">
              {realm.skill_points}
            </span>
          )}
        </button>
        <button
          type="button"
          className="button aria-expanded:border-cyan"
          aria-expanded={drawer === "quests"}
          onClick={() => show("quests")}
        >
          <Swords size={18} aria-hidden />
          Adventures
        </button>
      </nav>
    </div>
  );
}

/** A word for a ruler who has nothing under way. */
function Advice({ realm }: { realm: Realm }) {
  if (nextDue(realm) || realm.won_at) return null;
  const stuck = realm.actions.every((each) => each.status === "complete" || !affordable(each));
  const begun = realm.renown > 0 || realm.actions.some(({ attempts }) => attempts);
  if (begun && !stuck) return null;
  return (
    <p className="cartouche top-auto! bottom-0 font-sans! text-base!">
      {stuck
        ? "Your stores are bare. Labours refill them for free."
        : realm.skill_points
          ? "Spend your skill points, then pick an adventure."
          : "Pick an adventure. Several can run at once."}
    </p>
  );
}
