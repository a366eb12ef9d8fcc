import type { ComponentProps } from "react";
import { Field, type Sending } from "../account/forms.tsx";

const LONGEST_REASON = 200;

type Props = Pick<ComponentProps<typeof Field>, "defaultValue" | "hint" | "required">;

/** Why the staff did something, which its player and the log are told. */
export function ReasonField({ sending, ...field }: Props & { sending: Sending }) {
  return (
    <Field
      label="Reason"
      name="reason"
      dir="auto"
      maxLength={LONGEST_REASON}
      autoComplete="off"
      autoCapitalize="sentences"
      spellCheck
      error={sending.errorOf("reason")}
      {...field}
    />
  );
}
