import { Settings, Volume2, VolumeX } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { changeSettings, settings } from "../kit/settings.ts";
import { useStore } from "../kit/store.ts";
import { SettingsDialog } from "./SettingsDialog.tsx";

export function TopBar() {
  const { muted } = useStore(settings);
  const [open, setOpen] = useState(false);
  return (
    <header className="z-20 flex h-12 shrink-0 items-center border-b border-edge/70 bg-night px-2 sm:px-4">
      <Link href="/" className="mr-auto flex min-h-11 items-center gap-2 rounded-lg px-1">
        <img src="/icon.svg" alt="" className="size-7" />
        <span className="font-display text-sm font-bold tracking-wider">Lambda Arcade</span>
      </Link>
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
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
