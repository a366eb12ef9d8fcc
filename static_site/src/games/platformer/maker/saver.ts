/** Saving a draft as it is made: in the browser at once, and on the server a moment later. */
import { ApiError, hasCode, isRetryable, newKey } from "../../../kit/api.ts";
import { Store } from "../../../kit/store.ts";
import { server } from "./api.ts";
import { type Copy, currentMember, dropCopy, isOwn, keepCopy } from "./copies.ts";
import { type Drawing, textOf } from "./drawing.ts";

export const SAVE_AFTER_MS = 1500;
export const RETRY_AFTER_MS = 10_000;
const MOST_FINGERPRINTS = 500;

export interface Saving {
  id: string | null;
  state: "new" | "saving" | "saved" | "failed";
  error?: unknown;
  /** Whether unsaved work would be lost with the tab, because the browser will keep nothing. */
  atRisk?: boolean;
}

function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash;
}

export class Saver {
  readonly saving: Store<Saving>;
  /** Why the work has gone into a draft of its own, if it has. */
  readonly parted = new Store<"changed" | "deleted" | null>(null);
  #copy: Copy;
  #name = newKey();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending: Promise<void> | undefined;
  #closed = false;

  /** Takes over the browser's copy that is `keptAs`, if it is given. */
  constructor(copy: Copy, keptAs?: string) {
    this.#copy = copy;
    this.saving = new Store<Saving>({ id: copy.id, state: "new" });
    if (copy.id || copy.unsaved.length) this.#update({});
    if (keptAs && !this.saving.get().atRisk) dropCopy(keptAs);
    if (copy.unsaved.length) this.#sendIn(0);
  }

  get drawing(): Drawing {
    return this.#copy.drawing;
  }

  /** Whether the draft is that of whoever is playing now. */
  get isOwn(): boolean {
    return isOwn(this.#copy);
  }

  note(drawing: Drawing): void {
    if (drawing === this.#copy.drawing) return;
    this.#closed = false;
    this.#markUnsaved(drawing);
    this.#sendIn(SAVE_AFTER_MS);
  }

  /** Sends whatever is unsaved now. `saving` tells how that went. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = undefined;
    });
    return this.#sending;
  }

  /** Gives the id of the draft once the server has all of it, even if it was never edited. */
  async saved(): Promise<string> {
    if (!this.#copy.id) this.#markUnsaved(this.#copy.drawing);
    await this.#sending;
    await this.flush();
    const { id, error } = this.saving.get();
    if (error || !id) throw error;
    return id;
  }

  /** Gives the drawing if it has moved on elsewhere, and nothing here is unsaved. */
  async catchUp(): Promise<Drawing | undefined> {
    const before = this.#copy;
    if (before.unsaved.length || !before.id) return void (await this.flush());
    const draft = await server.read(before.id).catch(() => undefined);
    if (!draft || this.#copy !== before) return undefined;
    this.#update({ member: before.member ?? currentMember() });
    if (draft.revision <= before.revision) return undefined;
    this.#update({ revision: draft.revision, drawing: draft.drawing });
    return draft.drawing;
  }

  /** Makes a last attempt. What that leaves unsaved is taken up by the next visit. */
  close(): Promise<void> {
    this.#closed = true;
    return this.flush();
  }

  /** Gives up unsaved work, because the draft is being deleted. */
  async abandon(): Promise<void> {
    await this.#sending;
    this.#copy = { ...this.#copy, unsaved: [] };
    dropCopy(this.#name);
  }

  #markUnsaved(drawing: Drawing): void {
    const unsaved = [...this.#copy.unsaved, fingerprint(textOf(drawing))];
    // The oldest are kept too, since a save that went unanswered is among them.
    if (unsaved.length > MOST_FINGERPRINTS) unsaved.splice(MOST_FINGERPRINTS / 2, 1);
    const member = this.#copy.member ?? currentMember();
    this.#update({ drawing, unsaved, member, changedAt: Date.now() }, this.saving.get().error);
  }

  #sendIn(ms: number): void {
    if (!this.#closed) this.#timer ??= setTimeout(() => this.flush(), ms);
  }

  async #sendAll(): Promise<void> {
    try {
      while (this.#copy.unsaved.length) await this.#send();
    } catch (error) {
      this.#update({}, error);
      if (isRetryable(error)) this.#sendIn(RETRY_AFTER_MS);
    }
  }

  async #send(): Promise<void> {
    if (!this.isOwn) throw new ApiError(401, "sign_in_required", "Log in again to save this.");
    const { id, revision, drawing } = this.#copy;
    if (!id) return this.#create();
    const text = textOf(drawing);
    try {
      this.#confirm(await server.save(id, text, revision), text);
    } catch (error) {
      if (hasCode(error, "unknown_draft")) return this.#part("deleted");
      if (!hasCode(error, "stale_draft")) throw error;
      const theirs = await server.read(id);
      const wasOurs = this.#copy.unsaved.includes(fingerprint(textOf(theirs.drawing)));
      if (wasOurs) this.#update({ revision: theirs.revision });
      else this.#part("changed");
    }
  }

  async #create(): Promise<void> {
    const creating = this.#copy.creating ?? { key: newKey(), text: textOf(this.#copy.drawing) };
    this.#update({ creating }, this.saving.get().error);
    try {
      this.#confirm(await server.create(creating.text, creating.key), creating.text);
    } catch (error) {
      if (!isRetryable(error)) this.#update({ creating: undefined });
      throw error;
    }
  }

  #confirm({ id, revision }: { id: string; revision: number }, text: string): void {
    const { drawing, unsaved, member } = this.#copy;
    this.#update({
      id,
      revision,
      creating: undefined,
      member: member ?? currentMember(),
      unsaved: textOf(drawing) === text ? [] : unsaved.slice(unsaved.indexOf(fingerprint(text))),
    });
  }

  /** Leaves the draft to whoever changed it, and keeps this work as a new one. */
  #part(because: "changed" | "deleted"): void {
    this.#update({ id: null, revision: 0 });
    this.parted.set(because);
  }

  #update(changes: Partial<Copy>, error?: unknown): void {
    this.#copy = { ...this.#copy, ...changes };
    const { id, unsaved } = this.#copy;
    const kept = keepCopy(this.#name, this.#copy);
    const state = !unsaved.length ? "saved" : error ? "failed" : "saving";
    this.saving.set({ id, state, error, atRisk: !kept && unsaved.length > 0 });
  }
}
