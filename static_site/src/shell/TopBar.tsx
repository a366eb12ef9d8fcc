import { Settings, UserRound, Users, Volume2, VolumeX, WifiOff } from "lucide-react";
import { lazy, use, useState } from "react";
import { Link, useLocation } from "wouter";
import { accountDialog, useMember, useShownName, visit } from "../kit/account.ts";
import { arcade } from "../kit/arcade.ts";
import { offline } from "../kit/request.ts";
import { changeSettings, settings } from "../kit/settings.ts";
import { useStore } from "../kit/store.ts";
import { InGame } from "../kit/ui/AsideLink.tsx";
import { Banner } from "../kit/ui/Banner.tsx";
import { AchievementNotices } from "./AchievementNotices.tsx";
import { OwnLogo } from "./arcade/Logo.tsx";
import { LazyDialog } from "./Crashed.tsx";
import { Answered } from "./duels/Answered.tsx";

const SettingsDialog = lazy(() => import("./SettingsDialog.tsx"));

export function TopBar() {
  const { muted } = useStore(settings);
  const known = useStore(visit)?.logged_out === false;
  const member = useMember();
  const name = useShownName();
  const [location] = useLocation();
  const away = useStore(offline);
  const inGame = use(InGame);
  const [open, setOpen] = useState(false);
  return (
    <header className="z-20 flex h-12 shrink-0 items-center border-b border-edge/70 bg-night px-2 sm:px-4">
      <Link href="/" className="flex min-h-11 shrink-0 items-center gap-2 rounded-lg px-1">
        <OwnLogo className="h-8 max-w-12 rounded object-contain">
          <Logo />
        </OwnLogo>
        <span
          translate="no"
          className="max-w-[20vw] lg:max-w-md truncate font-display text-sm font-bold tracking-wider max-sm:sr-only"
        >
          {useStore(arcade).name}
        </span>
      </Link>
      <AchievementNotices />
      {location !== "/" && <Answered brief />}
      {away && (
        <span className="flex shrink-0 items-center gap-1.5 px-2 text-sm text-gold">
          <WifiOff size={18} aria-hidden />
          <span className={known ? "max-sm:sr-only" : ""}>Offline</span>
        </span>
      )}
      {!inGame && !away && (
        <Link
          href="/clubs"
          className={`flex min-h-11 min-w-11 shrink-0 items-center justify-center gap-2 rounded-lg px-2 font-semibold hover:bg-white/10 ${location === "/" ? "max-[380px]:hidden" : "max-sm:hidden"}`}
        >
          <Users size={18} className="text-cyan" aria-hidden />
          <span className="max-sm:sr-only">Clubs</span>
        </Link>
      )}
      {known && (
        <button
          type="button"
          className="flex min-h-11 min-w-0 items-center gap-2 rounded-lg px-2 font-semibold hover:bg-white/10"
          aria-label={`${name}: your account`}
          onClick={() => accountDialog.set("profile")}
        >
          {member ? (
            <Banner house={member.house} className="h-7" />
          ) : (
            <UserRound size={18} className="shrink-0" aria-hidden />
          )}
          <span className="shown-name truncate" translate="no">
            {name}
          </span>
        </button>
      )}
      {!member && (known || !away) && (
        <button
          type="button"
          className="button mx-1 min-h-9 shrink-0 px-3 text-sm"
          onClick={() => accountDialog.set("login")}
        >
          Log in
        </button>
      )}
      <button
        type="button"
        className="icon-button"
        aria-label="Mute"
        aria-pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      >
        {muted ? <VolumeX size={20} aria-hidden /> : <Volume2 size={20} aria-hidden />}
      </button>
      <button
        type="button"
        className="icon-button"
        aria-label="Settings"
        onClick={() => setOpen(true)}
      >
        <Settings size={20} aria-hidden />
      </button>
      {open && (
        <LazyDialog title="Settings" onClose={() => setOpen(false)}>
          <SettingsDialog onClose={() => setOpen(false)} />
        </LazyDialog>
      )}
    </header>
  );
}

/** `icon.svg`, drawn in place: an image that fails to load stays broken when the network is back. */
function Logo() {
  return (
    <svg viewBox="0 0 32 32" className="size-7 fill-panel" aria-hidden="true">
      <rect x="1" y="1" width="30" height="30" rx="8" className="stroke-pink stroke-2" />
      <path
        d="M10 7.5c3 0 4 1 5.2 4.2L20.5 24.5H23M15.8 13.5 9.5 24.5"
        className="fill-none stroke-cyan"
        strokeWidth="3.2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
