/** Never run: `tsc` fails if one of these mistakes is no longer caught. */
import { api } from "./api.ts";
import { deliverRun } from "./outbox.ts";
import { useApi } from "./query.ts";

export async function mistakes(): Promise<unknown[]> {
  const board = { params: { path: { board_id: "dungeon" } } };
  const total: number = (await api.get("/api/boards/{board_id}", board)).total;
  // @ts-expect-error: the reply has another type
  const text: string = (await api.get("/api/boards/{board_id}", board)).total;
  return [
    total,
    text,
    // @ts-expect-error: there is no such route
    api.get("/api/nowhere"),
    // @ts-expect-error: the route takes another method
    api.post("/api/houses"),
    // @ts-expect-error: a path parameter is missing
    api.get("/api/boards/{board_id}"),
    // @ts-expect-error: the body lacks a field
    api.post("/api/auth/reset", { body: { token: "" } }),
    // @ts-expect-error: the body has a field that the route does not know
    api.post("/api/auth/verify", { body: { token: "", tokn: "" } }),
    // @ts-expect-error: a field has another type
    api.patch("/api/me", { body: { house: 1 } }),
    // @ts-expect-error: a finished run is checked too
    deliverRun("id", "/module_c/api/ranking", { body: { run: 1 } }),
  ];
}

export function useMistakes(): unknown[] {
  // @ts-expect-error: the reply has no such field
  return [useApi("/api/houses").value?.horses];
}
