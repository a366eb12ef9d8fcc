import { api, type Schemas } from "../../../kit/api.ts";
import { useApi } from "../../../kit/query.ts";

export type WordList = Schemas["WordList"];
export type ShippedList = Schemas["ShippedList"];
export type Preview = Schemas["ListPreview"];
export type Layout = NonNullable<Schemas["ListSource"]["layout"]>;

export const KIND = "word-list";
export const LISTS = "/cybertyper/lists";
export const NEW_LIST = `${LISTS}/new`;

export const pageOf = (id: string) => `/cybertyper/list/${id}`;

export const useShelf = (wanted = true) => useApi(wanted ? "/module_c/api/lists" : null);

/** With `limit`, only that many of its entries come. */
export const useList = (list_id: string, limit?: number) =>
  useApi("/module_c/api/lists/{list_id}", { params: { path: { list_id }, query: { limit } } });

export const fetchPreview = (body: Schemas["ListSource"]) =>
  api.post("/module_c/api/lists/preview", { body, invalidates: false, token: null });

export const saveList = (body: Schemas["NewList"]) => api.post("/module_c/api/lists", { body });
