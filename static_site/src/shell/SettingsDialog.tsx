import { accountDialog } from "../kit/account.ts";
import { changeSettings, settings } from "../kit/settings.ts";
import { useStore } from "../kit/store.ts";
import { click } from "../kit/synth.ts";
import { Dialog } from "../kit/ui/Dialog.tsx";

const VOLUMES = [
  ["music", "Music"],
  ["effects", "Effects"],
] as const;
const SWITCHES = [
  ["muted", "Mute everything"],
  ["screenShake", "Screen shake"],
  ["reducedMotion", "Reduce motion"],
] as const;
const ROW = "flex min-h-12 items-center justify-between gap-6 border-t border-edge/60";

export default function SettingsDialog({ onClose }: { onClose(): void }) {
  const now = useStore(settings);
  return (
    <Dialog title="Settings" onClose={onClose}>
      {VOLUMES.map(([name, label]) => (
        <label key={name} className={ROW}>
          {label}
          <input
            type="range"
            className="h-11 w-3/5"
            max={1}
            step={0.05}
            value={now[name]}
            onChange={(event) => {
              changeSettings({ [name]: event.target.valueAsNumber });
              if (name === "effects") click();
            }}
          />
        </label>
      ))}
      {SWITCHES.map(([name, label]) => (
        <label key={name} className={ROW}>
          {label}
          <input
            type="checkbox"
            className="size-6"
            checked={now[name]}
            onChange={(event) => changeSettings({ [name]: event.target.checked })}
          />
        </label>
      ))}
      <button
        type="button"
        className="button mt-2 w-full"
        onClick={() => {
          onClose();
          accountDialog.set("profile");
        }}
      >
        Account and data
      </button>
    </Dialog>
  );
}
