interface Props<T extends string> {
  label: string;
  options: Record<T, string>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** A row of buttons of which one is pressed. */
export function Tabs<T extends string>({ label, options, value, onChange }: Props<T>) {
  return (
    <fieldset aria-label={label} className="flex min-w-0 gap-1 rounded-lg bg-night/70 p-1">
      {(Object.keys(options) as T[]).map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className="min-h-9 flex-auto rounded-md px-2 text-sm font-semibold whitespace-nowrap text-dim transition hover:text-ink aria-pressed:bg-edge aria-pressed:text-ink"
        >
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
