/** Finding the draft to work on, among the browser's copies and the server's. */
import { refreshVisit, visit } from "../../../kit/account.ts";
import { isRetryable } from "../../../kit/api.ts";
import { server } from "./api.ts";
import { currentMember, lastCopy, unsavedCopies } from "./copies.ts";
import { STARTER } from "./drawing.ts";
import { Saver } from "./saver.ts";

/** Nothing is stored until it is changed. */
export const newDraft = (): Saver =>
  new Saver({ id: null, revision: 0, drawing: STARTER, member: null, unsaved: [] });

/** Opens a draft; without an id, the one last worked on, or a new one. */
export async function openDraft(id?: string): Promise<Saver> {
  if (!visit.get()) await refreshVisit().catch(() => null);
  const unsaved = unsavedCopies();
  const resumed = unsaved.find(([, copy]) => !id || copy.id === id);
  for (const [name, copy] of unsaved) if (name !== resumed?.[0]) void new Saver(copy, name).close();
  if (resumed) return new Saver(resumed[1], resumed[0]);
  try {
    const wanted = id ?? (await server.list()).drafts[0]?.id;
    if (!wanted) return newDraft();
    const { revision, drawing } = await server.read(wanted);
    return new Saver({ id: wanted, revision, drawing, member: currentMember(), unsaved: [] });
  } catch (error) {
    const last = lastCopy();
    if (!isRetryable(error)) throw error;
    if (last && (!id || last.id === id)) return new Saver(last);
    if (id) throw error;
    return newDraft();
  }
}
