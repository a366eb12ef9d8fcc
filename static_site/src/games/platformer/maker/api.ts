import { api } from "../../../kit/api.ts";

const [DRAFTS, DRAFT] = ["/api/platformer/drafts", "/api/platformer/drafts/{draft_id}"] as const;
const at = (draft_id: string) => ({ params: { path: { draft_id } } });
/** A save must outlive its tab, and is too frequent to refetch all that is on screen. */
const QUIETLY = { keepalive: true, invalidates: false };

export const server = {
  list: () => api.get(DRAFTS),
  read: (id: string) => api.get(DRAFT, at(id)),
  create: (text: string, key?: string) => api.post(DRAFTS, { body: { text }, key, ...QUIETLY }),
  import: (file: string) => api.post(DRAFTS, { body: { file }, invalidates: false }),
  save: (id: string, text: string, revision: number) =>
    api.patch(DRAFT, { ...at(id), body: { text, revision }, ...QUIETLY }),
  delete: (id: string) => api.delete(DRAFT, at(id)),
};
