import { Castle, Swords } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { Link, useLocation } from "wouter";
import { useBack } from "../../../kit/back.ts";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { useKey } from "../../../kit/input.ts";
import { useMusic } from "../../../kit/music.ts";
import { useStore } from "../../../kit/store.ts";
import { Chatter } from "../../../kit/ui/Emotes.tsx";
import { landOf, onMap } from "../api.ts";
import { withChancesAfter } from "../draft.ts";
import { broughtForward, lastIncomeAt } from "../income.ts";
import type { RealmStore, Snapshot } from "../realmStore.ts";
import { SONGS } from "../sound.ts";
import { useAlliance } from "../useAlliance.ts";
import { ActionCard, beside } from "./ActionCard.tsx";
import { Advice } from "./Advice.tsx";
import { AllianceButton, AllianceHall, type Part } from "./AllianceHall.tsx";
import { Capital } from "./Capital.tsx";
import { ContestPlaces } from "./ClubContest.tsx";
import { Court } from "./Court.tsx";
import { Domain } from "./Domain.tsx";
import { Chase } from "./Duel.tsx";
import { Arms, Skills, Treasury } from "./Holdings.tsx";
import { useInvitation } from "./Invitation.tsx";
import { Labours } from "./Labours.tsx";
import { Marker } from "./Markers.tsx";
import { Market } from "./Market.tsx";
import { MoveFailure } from "./MoveFailure.tsx";
import { News } from "./News.tsx";
import { useOrders } from "./orders.ts";
import { Parties } from "./Parties.tsx";
import { Quests } from "./Quests.tsx";
import { RaidCall } from "./Raids.tsx";
import { Records } from "./Records.tsx";
import { useCountdown } from "./useCountdown.ts";
import { useTitle } from "./useTitle.ts";

const FOOT_OF_MAP = { x: 500, y: 1000 };

export function RealmScreen({ store, snapshot }: { store: RealmStore; snapshot: Snapshot }) {
  const [draft, failed] = [useStore(store.draft), useStore(store.failed)];
  const allies = useAlliance(store, snapshot.clock);
  const { alliance } = allies;
  const invited = useInvitation();
  const [allianceOpened, setAllianceOpened] = useState<Part | null>(null);
  const allianceShown = allianceOpened !== null || invited !== null;
  const now = useCountdown(snapshot, Boolean(alliance));
  const incomeAt = lastIncomeAt(snapshot.realm, now);
  const realm = useMemo(
    () => withChancesAfter(draft, broughtForward(snapshot.realm, incomeAt)),
    [draft, snapshot, incomeAt],
  );
  const orders = useOrders(store, realm, now);
  const [drawer, setDrawer] = useState<"realm" | "quests" | null>(null);
  const { actions } = realm;
  const land = landOf(realm);
  const failedOnMap = actions.find(({ id }) => failed?.place === "map" && id === failed.actionId);
  useTitle(realm, now);
  useMusic(SONGS[realm.level]);

  function show(next: typeof drawer) {
    orders.dismiss();
    store.failed.set(null);
    setDrawer(next === drawer ? null : next);
  }
  useKey("Escape", () => show(null));
  useBack(() => show(null), drawer !== null);

  // An invitation that has been accepted gives up its address, so that Back leads to the map.
  const [, navigate] = useLocation();
  const accepted = invited !== null && invited.id === alliance?.id;
  useEffect(() => {
    if (!accepted) return;
    setAllianceOpened("raids");
    navigate("/empires", { replace: true });
  }, [accepted, navigate]);

  function openAlliance(part: Part) {
    allies.query.reload();
    setAllianceOpened(part);
  }

  return (
    <div className="parchment realm" data-fills-screen>
      <Treasury realm={realm} className="treasury-bar" />
      <aside aria-label="Your realm" className="wing wing-west" data-open={drawer === "realm"}>
        <Arms realm={realm} />
        <ContestPlaces renown={realm.renown} />
        <Treasury realm={realm} className="hidden grid-cols-3 border-y border-edge py-2 lg:grid" />
        <Skills store={store} realm={realm} />
        <Labours store={store} realm={realm} now={now} />
        <Market store={store} realm={realm} />
        <div className="mt-auto grid gap-1.5">
          <AllianceButton allies={allies} now={now} onOpen={() => openAlliance("raids")} />
          <Records />
          {realm.renown > 0 && (
            <ChallengeFriend
              game="empires"
              className="min-h-9 text-sm"
              dialogClassName="parchment"
            />
          )}
          <Chase renown={realm.renown} />
          <Link href="/" className="button hidden text-sm short:flex">
            Back to the hall
          </Link>
        </div>
      </aside>
      <section aria-label="Map" className="realm-map">
        <div className="absolute inset-0" onPointerDown={() => show(null)}>
          <Domain realm={realm} alliance={alliance} onWonder={() => openAlliance("wonder")} />
        </div>
        <h1 className="cartouche">
          {land.name} <span className="font-sans text-sm text-dim capitalize">{realm.level}</span>
        </h1>
        <span
          data-castle
          className="absolute"
          style={{ left: onMap(land.castle[0]), top: onMap(land.castle[1]) }}
        />
        <Capital store={store} realm={realm} now={now} onOpen={() => show(null)} />
        <Parties realm={realm} allies={alliance?.members ?? []} now={now} />
        {actions.map((action) => (
          <Marker key={action.id} action={action} realm={realm} orders={orders} now={now} />
        ))}
        <Court store={store} realm={realm} />
        <Advice store={store} realm={realm} now={now} />
        {orders.shown && (orders.pinned || orders.shown !== failedOnMap) && (
          <ActionCard
            key={orders.shown.id}
            action={orders.shown}
            store={store}
            realm={realm}
            orders={orders}
            now={now}
            draft={draft}
          />
        )}
        <div className="parchment map-failure" {...beside(failedOnMap ?? FOOT_OF_MAP)}>
          <MoveFailure store={store} place="map" action={failedOnMap} />
        </div>
        {alliance?.raid && (
          <RaidCall
            key={alliance.raid.number}
            alliance={alliance}
            hidden={allianceShown}
            onOpen={() => openAlliance("raids")}
          />
        )}
        {alliance && !allianceShown && (
          <Chatter live={allies.live} className="absolute inset-x-0 top-11 z-20" />
        )}
        {allianceShown && (
          <AllianceHall
            allies={allies}
            first={allianceOpened ?? "raids"}
            invited={invited}
            realm={realm}
            now={now}
            onClose={() => setAllianceOpened(null)}
          />
        )}
        <News store={store} realm={realm} />
      </section>
      <aside aria-label="Adventures" className="wing wing-east" data-open={drawer === "quests"}>
        <Quests store={store} realm={realm} orders={orders} now={now} />
      </aside>
      <nav aria-label="Panels" className="panel-bar">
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
