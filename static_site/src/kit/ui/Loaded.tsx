import { LoaderCircle } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { messageOf } from "../api.ts";

export interface Loading<T> {
  value?: T;
  error?: string;
  reload(): void;
}

/** Loads again when `load` or `version` changes, showing the old value meanwhile. */
export function useLoad<T>(load: () => Promise<T>, version = 0): Loading<T> {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  const [reloads, setReloads] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the counters exist to rerun this
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [load, version, reloads]);

  function reload() {
    setState(({ value }) => ({ value }));
    setReloads((count) => count + 1);
  }
  return { ...state, reload };
}

export function Spinner({ label = "Loading" }: { label?: string }) {
  return (
    <p role="status" className="flex items-center justify-center gap-2 p-4 text-sm text-dim">
      <LoaderCircle className="size-4 animate-spin" aria-hidden />
      {label}
    </p>
  );
}

/** The loading and error states that every fetched thing shares. */
export function Loaded<T>(props: { from: Loading<T>; children: (value: T) => ReactNode }) {
  const { value, error, reload } = props.from;
  if (error) {
    return (
      <div role="alert" className="grid justify-items-center gap-2 p-2 text-center text-sm">
        <p className="text-alarm">{error}</p>
        <button type="button" className="button relative z-10" onClick={reload}>
          Try again
        </button>
      </div>
    );
  }
  return value === undefined ? <Spinner /> : props.children(value);
}
