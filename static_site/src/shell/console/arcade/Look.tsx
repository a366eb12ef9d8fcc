import { ImageUp, Palette } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { USUAL } from "../../../kit/arcade.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Field } from "../../account/forms.tsx";
import { Sign } from "../../arcade/Sign.tsx";
import { Section, SMALL_BUTTON } from "../../parts.tsx";
import { readable } from "./accent.ts";
import { ACCEPTED, asLogo, type Picture } from "./picture.ts";
import { type PanelProps, useDraft } from "./saving.tsx";

const USUAL_ACCENT = "#3df5ff";
const SWATCHES = {
  Cyan: USUAL_ACCENT,
  Green: "#7dff9b",
  Yellow: "#ffd84d",
  Orange: "#ff9d45",
  Violet: "#b79bff",
};
const FOCUS_WITHIN = "outline-offset-2 outline-gold has-focus-visible:outline-2";

export function Look(props: PanelProps) {
  const { arcade } = props.settings;
  const { draft, edit, sending, form, footer } = useDraft(props, ["name"]);
  const [picture, setPicture] = useState<Picture>();
  const reading = useAction();
  const name = draft.name ?? arcade.name;
  const accent = (draft.accent ?? arcade.accent) || USUAL_ACCENT;
  const stored = draft.logo === undefined && arcade.logo && <img src={arcade.logo} alt="" />;
  const logo = draft.logo && picture ? <Drawn picture={picture} /> : stored;

  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    void reading.run(
      () => asLogo(file),
      (made) => {
        setPicture(made);
        edit({ logo: made.base64 });
      },
    );
  }

  return (
    <Section title="Name and look" icon={Palette}>
      <form {...form}>
        <Preview name={name.trim() || USUAL.name} accent={accent} logo={logo} />
        <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 md:grid-cols-2">
          <Field
            label="Name"
            name="name"
            required={false}
            maxLength={40}
            autoComplete="off"
            autoCapitalize="words"
            placeholder={USUAL.name}
            value={name}
            onChange={(event) => edit({ name: event.target.value })}
            error={sending.errorOf("name")}
            hint="On the sign, in titles, mails and link previews."
          />
          <fieldset className="grid gap-1">
            <legend className="caption mb-1">Logo</legend>
            <div className="flex flex-wrap gap-2">
              <label className={`button relative cursor-pointer ${FOCUS_WITHIN}`}>
                <ImageUp size={18} aria-hidden /> Choose a picture
                <input
                  type="file"
                  accept={ACCEPTED}
                  className="sr-only"
                  onChange={(event) => choose(event.target)}
                />
              </label>
              {logo && (
                <button type="button" className={SMALL_BUTTON} onClick={() => edit({ logo: "" })}>
                  Remove it
                </button>
              )}
            </div>
            <Failure of={reading} className="text-sm" />
            <p className="text-sm text-dim">
              PNG, JPEG or WebP. A square one is also the app's icon.
            </p>
          </fieldset>
        </div>
        <Accent value={accent} onChange={(to) => edit({ accent: to === USUAL_ACCENT ? "" : to })} />
        {footer}
      </form>
    </Section>
  );
}

function Accent({ value, onChange }: { value: string; onChange(colour: string): void }) {
  // The picker keeps the colour that was picked, so that it does not jump under the pointer.
  const [picked, setPicked] = useState(value);
  const shown = readable(picked) === value ? picked : value;
  function pick(colour: string) {
    setPicked(colour);
    onChange(readable(colour));
  }
  return (
    <fieldset className="grid gap-1">
      <legend className="caption mb-1">Accent colour</legend>
      <div className="flex flex-wrap items-center gap-2">
        {Object.entries(SWATCHES).map(([label, colour]) => (
          <button
            key={colour}
            type="button"
            aria-label={label}
            aria-pressed={colour === value}
            className="size-11 rounded-full border-4 border-panel ring-ink transition aria-pressed:ring-2"
            style={{ background: colour }}
            onClick={() => pick(colour)}
          />
        ))}
        <label className={`button cursor-pointer pl-2 ${FOCUS_WITHIN}`}>
          <input
            type="color"
            className="size-7 cursor-pointer outline-none"
            value={shown}
            onChange={(event) => pick(event.target.value)}
          />
          Your own
        </label>
      </div>
      <p role="status" className="text-sm text-dim">
        {shown === value
          ? "For buttons and links. Each game keeps its own colours."
          : `Lightened to ${value}, so that text stays readable.`}
      </p>
    </fieldset>
  );
}

function Preview({ name, accent, logo }: { name: string; accent: string; logo: ReactNode }) {
  return (
    <div
      role="img"
      aria-label={`Preview of the sign: ${name}`}
      className="hall accented min-h-40 items-center justify-center gap-3 overflow-hidden rounded-xl border border-edge p-4 text-center"
      style={{ "--accent": accent } as CSSProperties}
    >
      <Sign name={name} logo={logo} />
      <p className="flex items-center gap-4 text-sm">
        <span className="button button-main pointer-events-none min-h-9">A button</span>
        <span className="text-cyan underline">A link</span>
      </p>
    </div>
  );
}

/** The site's policy allows no picture at a `data:` or `blob:` address. */
function Drawn({ picture }: { picture: Picture }) {
  return <span className="contents" ref={(holder) => holder?.replaceChildren(picture.canvas)} />;
}
