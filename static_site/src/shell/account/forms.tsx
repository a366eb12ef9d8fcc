/** What the account forms share: sending, and showing an error beside the field it names. */

import { type ComponentProps, type FormEvent, type KeyboardEvent, useId } from "react";
import { ApiError, messageOf } from "../../kit/api.ts";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { onThisComputerOnly } from "../address.ts";

export type Values = Record<string, string>;
export type Sending = ReturnType<typeof useSending>;

/** An error that names none of `fields` belongs to the form as a whole. */
export function useSending(fields: string[] = []) {
  const { run, busy, error, clear } = useAction();
  const blamed = (failure: unknown) =>
    fields.find((field) => failure instanceof ApiError && failure.field === field) ?? "";

  return {
    busy,
    run,
    /** For `Failure`: one that no field shows. */
    error: blamed(error) ? null : error,
    errorOf: (field: string) => (error && blamed(error) === field ? messageOf(error) : undefined),
    /** The props of a form that sends its values this way. */
    form: (send: (values: Values) => Promise<unknown>) => ({
      noValidate: true,
      className: "grid grid-cols-1 gap-3",
      onInput: clear,
      // A held Enter would send the form again after each reply.
      onKeyDown(event: KeyboardEvent) {
        const newLine = event.target instanceof HTMLTextAreaElement;
        if (event.key === "Enter" && event.repeat && !newLine) event.preventDefault();
      },
      onSubmit(event: FormEvent<HTMLFormElement>) {
        event.preventDefault();
        const form = event.currentTarget;
        void run(() =>
          send(Object.fromEntries(new FormData(form)) as Values).catch((failure) => {
            form.querySelector<HTMLElement>(`[name="${blamed(failure)}"]`)?.focus();
            throw failure;
          }),
        );
      },
    }),
  };
}

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  error?: string;
  hint?: string;
}

export function Field({ label, error, hint, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="grid gap-1">
      <label htmlFor={id} className="caption">
        {label}
      </label>
      <input
        id={id}
        className="field"
        autoCapitalize="none"
        spellCheck={false}
        required
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-note`}
        data-autofocus={input.autoFocus || undefined}
        {...input}
      />
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={`text-sm empty:hidden ${error ? "text-alarm" : "text-dim"}`}
      >
        {error ?? hint}
      </p>
    </div>
  );
}

export function NewPassword(props: { label: string; sending: Sending; autoFocus?: boolean }) {
  const { label, sending, autoFocus } = props;
  return (
    <Field
      label={label}
      name="password"
      type="password"
      autoComplete="new-password"
      autoFocus={autoFocus}
      placeholder="At least 6 characters"
      error={sending.errorOf("password")}
    />
  );
}

export function Email(props: { label?: string; hint?: string; sending: Sending }) {
  const { label = "E-mail", hint, sending } = props;
  return (
    <Field
      label={label}
      name="email"
      // Not type="email", for which Chromium rewrites faß.example as fass.example.
      inputMode="email"
      autoComplete="username"
      hint={hint}
      error={sending.errorOf("email")}
    />
  );
}

export function Submit({ sending, children }: { sending: Sending; children: string }) {
  return (
    <>
      <Failure of={sending} className="text-sm" />
      <button type="submit" className="button button-main" aria-busy={sending.busy}>
        {sending.busy ? "One moment…" : children}
      </button>
    </>
  );
}

/** `arcade play` sends no mail. Only it serves plain HTTP, and to other machines with `--host`. */
export function whereMailGoes(): string {
  if (onThisComputerOnly()) return " Here, mail is printed in the terminal that runs the arcade.";
  const inARoom = location.protocol === "http:";
  return inARoom ? " Here, mail stays on the computer that runs the arcade: ask its owner." : "";
}
