import { type CSSProperties, lazy, Suspense, useEffect } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { accountDialog, staffNotices, visit } from "../kit/account.ts";
import { arcade } from "../kit/arcade.ts";
import { type Cabinet, idOf } from "../kit/cabinet.ts";
import { clickNeeded } from "../kit/google.ts";
import { settings } from "../kit/settings.ts";
import { useStore } from "../kit/store.ts";
import { click } from "../kit/synth.ts";
import { InGame } from "../kit/ui/AsideLink.tsx";
import { Spinner } from "../kit/ui/Loaded.tsx";
import { GameGate } from "./arcade/GameGate.tsx";
import { Crashed, LazyDialog } from "./Crashed.tsx";
import { Hub } from "./Hub.tsx";
import { NeedsNetwork } from "./NeedsNetwork.tsx";
import { LoginNotice, RetryNotice } from "./Notices.tsx";
import { TopBar } from "./TopBar.tsx";

const AccountDialog = lazy(() => import("./account/AccountDialog.tsx"));
const Customised = lazy(() => import("./arcade/Customised.tsx"));
const RenewDialog = lazy(() => import("./account/RenewDialog.tsx"));
const PlayerPage = lazy(() => import("./PlayerPage.tsx"));
const DuelsPage = lazy(() => import("./duels/DuelsPage.tsx"));
const PrivacyPage = lazy(() => import("./privacy/PrivacyPage.tsx"));
const Clubs = lazy(() => import("./clubs/Clubs.tsx"));
const StaffNotices = lazy(() => import("./StaffNotices.tsx"));
const Console = lazy(() => import("./console/Gate.tsx"));
const BanNotice = lazy(() => import("./account/BanNotice.tsx"));
const MailedLink = lazy(() => import("./account/MailedLink.tsx"));

const TITLES: Record<string, string> = {
  "/privacy": "Privacy policy",
  "/clubs": "Clubs",
  "/console": "Console",
  "/join": "Join a club",
};

export function App({ games }: { games: Cabinet[] }) {
  const [location] = useLocation();
  const { reducedMotion } = useStore(settings);
  const accountView = useStore(accountDialog);
  const renewal = useStore(clickNeeded);
  const ban = useStore(visit)?.player?.ban;
  const told = useStore(staffNotices).length > 0;
  const { name, accent, games_off, version } = useStore(arcade);
  const gamesOn = games.filter((each) => !games_off.includes(idOf(each)));
  const section = `/${location.split("/")[1]}`;
  const game = games.find(({ paths }) => paths.includes(section));

  useEffect(() => {
    document.documentElement.dataset.calm = String(reducedMotion);
  }, [reducedMotion]);
  useEffect(() => {
    const page = TITLES[section] ?? game?.title;
    document.title = page ? `${page} · ${name}` : name;
  }, [game, section, name]);
  useEffect(clickOnControls, []);
  useEffect(followVisibleHeight, []);

  return (
    <InGame value={game !== undefined}>
      <div
        className="accented flex h-[var(--visible-height,100dvh)] flex-col"
        style={{ "--accent": accent } as CSSProperties}
      >
        <TopBar />
        <LoginNotice />
        {ban && (
          <Crashed instead={null}>
            <Suspense>
              <BanNotice ban={ban} />
            </Suspense>
          </Crashed>
        )}
        <Crashed instead={null}>
          <Suspense>{version > 0 && <Customised game={game} />}</Suspense>
        </Crashed>
        {told && (
          <Crashed instead={null}>
            <Suspense>
              <StaffNotices />
            </Suspense>
          </Crashed>
        )}
        <main
          key={section}
          data-game={game && idOf(game)}
          className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto"
        >
          <Crashed>
            <Suspense fallback={<Spinner />}>
              {game ? (
                <GameGate game={game}>
                  <NeedsNetwork game={game} games={gamesOn}>
                    <game.Page />
                  </NeedsNetwork>
                </GameGate>
              ) : (
                <Switch>
                  <Route path="/">
                    <Hub games={gamesOn} />
                  </Route>
                  <Route path="/players/:name">
                    {({ name }) => <PlayerPage name={name} games={games} />}
                  </Route>
                  <Route path="/account/verify">
                    <MailedLink purpose="verify" />
                  </Route>
                  <Route path="/account/reset">
                    <MailedLink purpose="reset" />
                  </Route>
                  <Route path="/duels">
                    <DuelsPage games={games} />
                  </Route>
                  <Route path="/privacy">
                    <PrivacyPage />
                  </Route>
                  <Route path={/^\/(clubs|join)(\/|$)/}>
                    <Clubs games={games} />
                  </Route>
                  <Route path="/console/*?">
                    <Console games={games} />
                  </Route>
                  <Route component={NotFound} />
                </Switch>
              )}
            </Suspense>
          </Crashed>
        </main>
        {accountView && (
          <LazyDialog title="Account" onClose={() => accountDialog.set(null)}>
            <AccountDialog view={accountView} />
          </LazyDialog>
        )}
        {renewal && (
          <LazyDialog title="Still you?" onClose={renewal.giveUp}>
            <RenewDialog {...renewal} />
          </LazyDialog>
        )}
        <RetryNotice />
      </div>
    </InGame>
  );
}

function NotFound() {
  return (
    <div className="grid h-full place-content-center justify-items-center gap-4 p-6 text-center">
      <h1 className="font-display text-3xl font-black text-pink">No cabinet here</h1>
      <Link href="/" className="button button-main">
        Back to the hall
      </Link>
    </div>
  );
}

function clickOnControls(): () => void {
  function listener({ target, isTrusted }: Event) {
    const control = "a, button, [type=radio], [type=checkbox]";
    if (isTrusted && target instanceof Element && target.closest(control)) click();
  }
  addEventListener("click", listener);
  return () => removeEventListener("click", listener);
}

/** iOS lays its keyboard over the page, and tells only the visual viewport. */
function followVisibleHeight(): () => void {
  function resized() {
    if (!visualViewport || visualViewport.scale > 1.01) return;
    document.documentElement.style.setProperty("--visible-height", `${visualViewport.height}px`);
    scrollTo(0, 0);
  }
  visualViewport?.addEventListener("resize", resized);
  return () => visualViewport?.removeEventListener("resize", resized);
}
