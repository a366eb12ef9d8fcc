/**
 * What the server has said, cached by SWR and shared by every screen. A query is fetched again when
 * the tab regains focus or the network, after a write in any tab, and when the player changes.
 */
import { useEffect } from "react";
import useSWR, { type SWRConfiguration, unstable_serialize } from "swr";
import { api, type Inputs, isRetryable, messageOf, type Path, type Reply } from "./api.ts";
import { onScreen } from "./cache.ts";

export interface Loading<T> {
  value?: T;
  /** Why there is no value, in a player's words. */
  error?: string;
  /** The same, as it was thrown. */
  failure?: unknown;
  reload(): void;
}

export interface Query<T> extends Loading<T> {
  /** Puts a write's reply in place. A fetch that began before it is then discarded. */
  set(value: T | ((before: T | undefined) => T)): void;
}

/** SWR's options. With `fixed`, it is fetched once while on screen, as suits a replay. */
export type QueryOptions<T> = SWRConfiguration<T> & { fixed?: boolean };

const USUAL = {
  dedupingInterval: 0,
  // SWR times this by the device's clock, which may be put back.
  focusThrottleInterval: -Infinity,
  errorRetryInterval: 2000,
  shouldRetryOnError: isRetryable,
};

/** A GET route. A null path waits. */
export function useApi<P extends Path<"get">>(
  path: P | null,
  ...[inputs]: Inputs<"get", P, { options?: QueryOptions<Reply<"get", P>> }>
): Query<Reply<"get", P>> {
  const { options, ...init } = inputs ?? {};
  const get = api.get as (path: P | null, init: object) => Promise<Reply<"get", P>>;
  return useQuery(path && [path, init], () => get(path, init), options);
}

/** For what takes more than one plain GET. The key holds all that `fetcher` depends on. */
export function useQuery<T>(
  key: unknown[] | null,
  fetcher: () => Promise<T>,
  { fixed, ...options }: QueryOptions<T> = {},
): Query<T> {
  const id = key && unstable_serialize(key);
  const { data, error, mutate, isValidating } = useSWR<T>(
    id,
    (): T | Promise<T> => (fixed && data !== undefined ? data : fetcher()),
    { ...USUAL, ...options },
  );
  useEffect(() => {
    if (!id) return;
    onScreen.push(id);
    return () => void onScreen.splice(onScreen.indexOf(id), 1);
  }, [id]);

  // An outage leaves the last value on screen, and a refusal takes it away.
  const failed = error && !(isRetryable(error) && (data !== undefined || isValidating));
  return {
    ...(failed ? { error: messageOf(error), failure: error } : { value: data }),
    reload: () => void mutate(),
    set: (value) => void mutate(value, { revalidate: false }),
  };
}
