import { ToggleRight } from "lucide-react";
import { useId } from "react";
import { useGameNamed } from "../../games.ts";
import { Section } from "../../parts.tsx";
import { type PanelProps, useDraft } from "./saving.tsx";

export function Switches(props: PanelProps) {
  const { draft, edit, form, footer } = useDraft(props);
  const { arcade, games } = props.settings;
  const gameNamed = useGameNamed();
  return (
    <Section title="What is on" icon={ToggleRight}>
      <form {...form}>
        <fieldset className="grid grid-cols-1 gap-1">
          <legend className="caption mb-1">Games</legend>
          {Object.entries({ ...games, ...draft.games }).map(([id, on]) => (
            <Switch
              key={id}
              label={gameNamed(id)?.title ?? id}
              on={on}
              onChange={(to) => edit({ games: { ...draft.games, [id]: to } })}
            />
          ))}
          <p className="text-sm text-dim">
            A game that is off keeps its scores and saves. Runs under way can be finished.
          </p>
        </fieldset>
        <fieldset className="grid grid-cols-1 gap-1">
          <legend className="caption mb-1">Players</legend>
          <Switch
            label="Anyone can sign up"
            about="When off, signing up needs a club's code. Accounts and guests play on."
            on={(draft.signup ?? arcade.signup) === "open"}
            onChange={(open) => edit({ signup: open ? "open" : "club_code" })}
          />
          <Switch
            label="Creations can be listed"
            about="When off, what players make is reached only by its link or a club's shelf."
            on={draft.listing ?? arcade.listing}
            onChange={(listing) => edit({ listing })}
          />
        </fieldset>
        {footer}
      </form>
    </Section>
  );
}

interface SwitchProps {
  label: string;
  about?: string;
  on: boolean;
  onChange(on: boolean): void;
}

function Switch({ label, about, on, onChange }: SwitchProps) {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      aria-labelledby={id}
      aria-describedby={about && `${id}-about`}
      data-meaning={`${label} ${on}`}
      className="group flex min-h-11 items-center gap-3 rounded-lg bg-white/5 px-3 py-2 text-left transition hover:bg-white/10"
      onClick={() => onChange(!on)}
    >
      <span className="mr-auto grid">
        <span id={id} className="font-semibold">
          {label}
        </span>
        <span id={`${id}-about`} className="text-sm text-dim">
          {about}
        </span>
      </span>
      <span className="caption">{on ? "On" : "Off"}</span>
      <span className="h-6 w-11 shrink-0 rounded-full bg-edge p-1 transition group-aria-checked:bg-cyan">
        <span className="block size-4 rounded-full bg-dim transition group-aria-checked:translate-x-5 group-aria-checked:bg-night" />
      </span>
    </button>
  );
}
