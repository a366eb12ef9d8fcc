import { LoaderCircle } from "lucide-react";
import { type ReactNode, useMemo, useReducer } from "react";
import { needsLogin } from "../failures.ts";
import { type Loading, useQuery } from "../query.ts";
import { hasCode, offline } from "../request.ts";
import { useStore } from "../store.ts";
import { WayOn } from "./Action.tsx";

export type { Loading };

let loads = 0;

/** @deprecated Use `useApi` or `useQuery`. This loads only when `load` or `version` changes. */
export function useLoad<T>(load: () => Promise<T>, version = 0): Loading<T> {
  const [reloads, reload] = useReducer((count: number) => count + 1, 0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the counters exist to rerun this
  const [key, once] = useMemo(() => {
    let loading: Promise<[T]> | undefined;
    return [++loads, () => (loading ??= load().then((value): [T] => [value]))] as const;
  }, [load, version, reloads]);
  const options = { keepPreviousData: true, shouldRetryOnError: false, compare: Object.is };
  const { value, error, failure } = useQuery(["load", key], once, options);
  return { value: value?.[0], error, failure, reload };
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
  const { value, error, failure, reload } = props.from;
  if (useStore(offline) && value === undefined && (!error || hasCode(failure, "offline"))) {
    return (
      <p role="status" className="p-4 text-center text-sm text-dim">
        This needs a network.
      </p>
    );
  }
  if (error) {
    return (
      <div role="alert" className="grid justify-items-center gap-2 p-2 text-center text-sm">
        <p className="text-alarm">{error}</p>
        {needsLogin(failure) ? (
          <WayOn error={failure} className="button relative z-10" />
        ) : (
          <button type="button" className="button relative z-10" onClick={reload}>
            Try again
          </button>
        )}
      </div>
    );
  }
  return value === undefined ? <Spinner /> : props.children(value);
}
