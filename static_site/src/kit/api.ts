/** The API, typed by its OpenAPI document: a wrong path, body or reply does not compile. */
import createClient, {
  type Client,
  type ClientPathsWithMethod,
  type MaybeOptionalInit,
  type MethodResponse,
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

const ORIGIN = "http://arcade";
const client = createClient<Record<string, Record<Method, object>>>({ baseUrl: ORIGIN });

function verb<M extends Method>(method: M) {
  return async <P extends Path<M>>(path: P, ...[inputs]: Inputs<M, P, Options>) => {
    const { token, key, invalidates = method !== "get", ...init }: Options = inputs ?? {};
    async function fetch(built: Request) {
      const [address, body] = [built.url.slice(ORIGIN.length), await built.text()];
      return new Response(await request(built.method, address, body || undefined, { token, key }));
    }
    const { data } = await client.request(method as Method, path as string, { ...init, fetch });
    if (invalidates) invalidate();
    return data as Reply<M, P>;
  };
}

/** Each gives the reply, or throws an `ApiError`. A write refetches every query on screen. */
export const api = {
  get: verb("get"),
  post: verb("post"),
  patch: verb("patch"),
  delete: verb("delete"),
};

/** For a route that is not in the document. It takes the caller's word for the reply's type. */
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
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return send("GET", pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path);
}

/** @deprecated Use `api.post`. */
export function post<T>(path: string, body: unknown = {}): Promise<T> {
  return send("POST", path, body);
}
