import { Megaphone } from "lucide-react";
import { useId } from "react";
import { Field } from "../../account/forms.tsx";
import { Section } from "../../parts.tsx";
import { type PanelProps, useDraft } from "./saving.tsx";

const LONGEST_NOTICE = 280;

export function Messages(props: PanelProps) {
  const { draft, edit, sending, form, footer } = useDraft(props, ["contact"]);
  const notice = draft.notice ?? props.settings.arcade.notice ?? "";
  const id = useId();
  return (
    <Section title="Notice and contact" icon={Megaphone}>
      <form {...form}>
        <div className="grid gap-1">
          <label htmlFor={id} className="caption">
            Notice
          </label>
          <textarea
            id={id}
            rows={3}
            dir="auto"
            maxLength={LONGEST_NOTICE}
            className="field py-2"
            placeholder="The tournament starts on Friday at noon."
            aria-describedby={`${id}-note`}
            value={notice}
            onChange={(event) => edit({ notice: event.target.value })}
          />
          <p id={`${id}-note`} className="flex justify-between gap-3 text-sm text-dim">
            At the top of every page, until each player dismisses it. Empty it to take it down.
            <span className="shrink-0 tabular-nums">
              {notice.length}/{LONGEST_NOTICE}
            </span>
          </p>
        </div>
        <Field
          label="Contact"
          name="contact"
          required={false}
          inputMode="email"
          maxLength={200}
          placeholder="you@example.com, or an https:// page"
          value={draft.contact ?? props.settings.contact ?? ""}
          onChange={(event) => edit({ contact: event.target.value })}
          error={sending.errorOf("contact")}
          hint="Shown on the privacy page, in place of any that the arcade was started with."
        />
        {footer}
      </form>
    </Section>
  );
}
