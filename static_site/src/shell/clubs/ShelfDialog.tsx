/** Adding to the shelf: pasted text, one of the leader's own, a listed one, or any by its link. */

import { useRef, useState } from "react";
import { ApiError, api } from "../../kit/api.ts";
import { useListing } from "../../kit/arcade.ts";
import type { Pasting } from "../../kit/cabinet.ts";
import { CreationPages } from "../../kit/creations/Pages.tsx";
import { Failure, useAction } from "../../kit/ui/Action.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { Tabs } from "../../kit/ui/Tabs.tsx";
import { Field, Submit, useSending, type Values } from "../account/forms.tsx";
import { ROW, Written } from "../parts.tsx";
import { type Club, type CreationKind, inClub } from "./club.ts";

const SOURCES = { mine: "Mine", listed: "Everyone's", link: "By link" };

type Shelve = (idOrLink: string) => Promise<void>;

export function ShelfDialog({
  club,
  kind,
  onClose,
}: {
  club: Club;
  kind: CreationKind;
  onClose(): void;
}) {
  const sources: Record<string, string> = { ...(kind.pasting && { paste: "Paste" }), ...SOURCES };
  if (!useListing()) delete sources.listed;
  const [source, setSource] = useState(kind.pasting ? "paste" : "mine");
  async function shelve(creation: string) {
    await api.post("/api/clubs/{club_id}/shelf", { ...inClub(club), body: { creation } });
    onClose();
  }
  return (
    <Dialog title={`Add a ${kind.noun}`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <Tabs label="From where" options={sources} value={source} onChange={setSource} />
        {kind.pasting && (
          <div hidden={source !== "paste"}>
            <PasteForm pasting={kind.pasting} shelve={shelve} />
          </div>
        )}
        {source === "link" && <LinkForm kind={kind} shelve={shelve} />}
        {(source === "mine" || source === "listed") && (
          <Picker kind={kind} shelf={source} shelve={shelve} />
        )}
      </div>
    </Dialog>
  );
}

function PasteForm({ pasting, shelve }: { pasting: Pasting; shelve: Shelve }) {
  const sending = useSending(["title"]);
  /** If it was made but could not be shelved, another press must not make it again. */
  const made = useRef(new Map<string, string>());
  async function send({ title = "", text = "" }: Values) {
    const draft = JSON.stringify([title, text]);
    const id = made.current.get(draft) ?? (await pasting.make(title, text)).id;
    made.current.set(draft, id);
    await shelve(id);
  }
  return (
    <form {...sending.form(send)}>
      <Field
        label="Title"
        name="title"
        autoCapitalize="sentences"
        autoComplete="off"
        maxLength={40}
        error={sending.errorOf("title")}
      />
      <label className="grid gap-1">
        <span className="caption">{pasting.label}</span>
        <textarea
          name="text"
          className="field h-[clamp(6rem,30dvh,16rem)] resize-none py-2 [unicode-bidi:plaintext]"
          placeholder={pasting.hint}
          autoCapitalize="off"
          translate="no"
          required
        />
      </label>
      <Submit sending={sending}>Put it on the shelf</Submit>
    </form>
  );
}

function LinkForm({ kind, shelve }: { kind: CreationKind; shelve: Shelve }) {
  const sending = useSending(["link"]);
  async function send({ link }: Values) {
    if (!link?.trim()) throw new ApiError(422, "invalid_field", "Paste its link.", "link");
    await shelve(link);
  }
  return (
    <form {...sending.form(send)}>
      <Field
        label={`The ${kind.noun}'s link`}
        name="link"
        inputMode="url"
        autoComplete="off"
        maxLength={400}
        placeholder={`${location.origin}${kind.path}/…`}
        error={sending.errorOf("link")}
      />
      <Submit sending={sending}>Put it on the shelf</Submit>
    </form>
  );
}

function Picker({
  kind,
  shelf,
  shelve,
}: {
  kind: CreationKind;
  shelf: "mine" | "listed";
  shelve: Shelve;
}) {
  const action = useAction();
  return (
    <>
      <Failure of={action} className="text-sm" />
      <CreationPages
        kind={kind.id}
        shelf={shelf}
        filter={{ order: "most_played" }}
        label={SOURCES[shelf]}
        className="grid grid-cols-1 gap-1"
        whenEmpty={
          shelf === "mine"
            ? `You have made none yet in ${kind.game.title}.`
            : "Nobody has shared one yet."
        }
        card={({ id, title, author }) => (
          <button
            type="button"
            className={`py-1 text-left transition hover:bg-white/10 ${ROW}`}
            onClick={() => action.run(() => shelve(id))}
          >
            <Written className="mr-auto font-semibold">{title}</Written>{" "}
            <Written className="shrink-0 text-xs text-dim">{author}</Written>{" "}
            <span className="text-sm text-cyan">Add</span>
          </button>
        )}
      />
    </>
  );
}
