/** What the account forms share: sending, and showing an error beside the field it names. */
import { type ComponentProps, type FormEvent, useId, useState } from "react";
import { ApiError, messageOf } from "../../kit/api.ts";

export type Values = Record<string, string>;
export type Sending = ReturnType<typeof useSending>;

/** An error that names none of `fields` belongs to the form as a whole. */
export function useSending(fields: string[] = []) {
  const [state, setState] = useState<{ busy?: boolean; field?: string; message?: string }>({});

  async function run(work: () => Promise<unknown>, form?: HTMLFormElement) {
    setState({ busy: true });
    try {
      await work();
      setState({});
    } catch (error) {
      const named = error instanceof ApiError ? error.field : null;
      const field = named && fields.includes(named) ? named : "";
      setState({ field, message: messageOf(error) });
      form?.querySelector<HTMLElement>(`[name="${field}"]`)?.focus();
    }
  }

  return {
    busy: state.busy,
    run,
    errorOf: (field = "") => (state.field === field ? state.message : undefined),
    /** The props of a form that sends its values this way. */
    form: (send: (values: Values) => Promise<unknown>) => ({
      noValidate: true,
      className: "grid grid-cols-1 gap-3",
      onInput: () => setState(({ busy }) => ({ busy })),
      onSubmit(event: FormEvent<HTMLFormElement>) {
        event.preventDefault();
        const values = Object.fromEntries(new FormData(event.currentTarget)) as Values;
        if (!state.busy) void run(() => send(values), event.currentTarget);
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

export function NewPassword({ label, sending }: { label: string; sending: Sending }) {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      autoComplete="new-password"
      placeholder="At least 6 characters"
      error={sending.errorOf("password")}
    />
  );
}

export function FormError({ sending }: { sending: Sending }) {
  return (
    <p role="alert" className="text-sm text-alarm empty:hidden">
      {sending.errorOf()}
    </p>
  );
}

export function Submit({ sending, children }: { sending: Sending; children: string }) {
  return (
    <>
      <FormError sending={sending} />
      <button type="submit" className="button button-main" aria-busy={sending.busy}>
        {sending.busy ? "One moment…" : children}
      </button>
    </>
  );
}
