/** The API, typed by its OpenAPI document: a wrong path, body or reply does not compile. */
import type {
  Client,
  ClientPathsWithMethod,
  MaybeOptionalInit,
  MethodResponse,
} from "openapi-fetch";
import type { components, paths } from "./api-schema.d.ts";
import { invalidate } from "./cache.ts";
import { request, type Sending } from "./request.ts";

export { messageOf, trouble } from "./failures.ts";
export { ApiError, hasCode, isRetryable, newKey } from "./request.ts";

export type Schemas = components["schemas"];

type Method = "get" | "post" | "patch" | "delete";
export type Path<M extends Method> = ClientPathsWithMethod<Client<paths>, M>;
export type Reply<M extends Method, P extends Path<M>> = MethodResponse<Client<paths>, M, P>;
/** The route's `params` and `body`, which can be left out where it needs neither. */
export type Inputs<M extends Method, P extends Path<M>, More> =
  undefined extends MaybeOptionalInit<paths[P], M>
    ? [(MaybeOptionalInit<paths[P], M> & More)?]
    : [MaybeOptionalInit<paths[P], M> & More];

export interface Options extends Sending {
  /** False for a write that changes nothing on screen beyond what its reply holds. */
  invalidates?: boolean;
}

type Values = Record<string, unknown>;
/** Any route's inputs, once their types have been checked. */
export interface Checked {
  params?: { path?: Values; query?: Values };
  body?: unknown;
}

/** Only openapi-fetch's types are used, since its code would cost the hall 2 kB for this. */
export function addressOf(
  route: string,
  { path = {}, query = {} }: Checked["params"] = {},
): string {
  const filled = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(String(path[name])));
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : [[name, String(value)]],
  );
  return pairs.length ? `${filled}?${new URLSearchParams(pairs)}` : filled;
}

function verb<M extends Method>(method: M) {
  return async <P extends Path<M>>(path: P, ...[inputs]: Inputs<M, P, Options>) => {
    const {
      params,
      body,
      invalidates = method !== "get",
      ...sending
    } = (inputs ?? {}) as Checked & Options;
    const reply = await send<Reply<M, P>>(
      method.toUpperCase(),
      addressOf(path, params),
      body,
      sending,
    );
    if (invalidates) invalidate();
    return reply;
  };
}

/** Each gives the reply, or throws an `ApiError`. A write refetches every query on screen. */
export const api = {
  get: verb("get"),
  post: verb("post"),
  patch: verb("patch"),
  delete: verb("delete"),
};

/** Unchecked: it takes the caller's word for the reply's type. */
export async function send<T>(
  method: string,
  path: string,
  body?: unknown,
  sending: Sending = {},
): Promise<T> {
  return JSON.parse(await request(method, path, JSON.stringify(body), sending));
}

/** @deprecated Use `api.get`. */
export function get<T>(path: string, query: Record<string, string | number> = {}): Promise<T> {
  return send("GET", addressOf(path, { query }));
}

/** @deprecated Use `api.post`. */
export function post<T>(path: string, body: unknown = {}): Promise<T> {
  return send("POST", path, body);
}
