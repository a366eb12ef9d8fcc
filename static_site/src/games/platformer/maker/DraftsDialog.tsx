import { Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { Link } from "wouter";
import { accountDialog, useLoggedOut, useMember } from "../../../kit/account.ts";
import type { Schemas } from "../../../kit/api.ts";
import { dateAndTime, plural } from "../../../kit/format.ts";
import { useQuery } from "../../../kit/query.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { StagePicture } from "../ui/StagePicture.tsx";
import { server } from "./api.ts";
import type { Bench } from "./bench.ts";
import { dropCopiesOf } from "./copies.ts";
import { textOf } from "./drawing.ts";
import { exportFile, importFile } from "./files.ts";
import { Key } from "./Key.tsx";

interface Props {
  bench: Bench;
  /** Without an id, a new stage. */
  onOpen(id?: string): void;
  onClose(): void;
}

/** The player's drafts, and the stage file's way in and out. */
export function DraftsDialog({ bench, onOpen, onClose }: Props) {
  const { saver, editor } = bench;
  const { id: openId } = useStore(saver.saving);
  const drafts = useQuery(["drafts", bench.serial], () => saver.flush().then(server.list));
  const [action, member] = [useAction(), useMember()];
  const loggedOut = useLoggedOut();
  const picker = useRef<HTMLInputElement>(null);

  async function remove(id: string) {
    await server.delete(id);
    if (id === openId) await saver.abandon();
    dropCopiesOf(id);
    if (id === openId) onOpen();
  }
  const duplicate = async () => (await server.create(textOf(editor.drawing.get()))).id;
  return (
    <Dialog title="Drafts" className="maker-dialog" onClose={onClose}>
      <div className="grid grid-cols-3 gap-2 *:px-1 max-sm:*:text-[10px]!">
        <button type="button" className="button button-main" onClick={() => onOpen()}>
          New stage
        </button>
        <button type="button" className="button" onClick={() => action.run(duplicate, onOpen)}>
          Make a copy
        </button>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          Import a file
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".txt,text/plain"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void action.run(() => importFile(file), onOpen).then(() => (target.value = ""));
        }}
      />
      <Failure of={action} className="mt-2" />
      <Loaded from={drafts}>
        {({ drafts: cards }) =>
          cards.length ? (
            <ul className="my-4 grid grid-cols-2 gap-3 sm:grid-cols-3">
              {cards.map((card) => (
                <Card
                  key={card.id}
                  card={card}
                  open={card.id === openId}
                  onOpen={() => (card.id === openId ? onClose() : onOpen(card.id))}
                  onDelete={() => action.run(() => remove(card.id))}
                />
              ))}
            </ul>
          ) : (
            <p className="p-5 text-center text-dim">
              {loggedOut
                ? "Your drafts are in your account."
                : "No drafts yet. A stage is saved as you draw."}
            </p>
          )
        }
      </Loaded>
      <Export bench={bench} />
      <p className="mt-3 text-sm text-dim">
        {member ? (
          <Link href="/platformer/stages?show=mine" className="underline">
            Your published stages
          </Link>
        ) : (
          <>
            <button
              type="button"
              className="underline"
              onClick={() => accountDialog.set(loggedOut ? "login" : "signup")}
            >
              {loggedOut ? "Log in" : "Sign up"}
            </button>{" "}
            to publish, and to have your drafts on any device.
          </>
        )}
      </p>
    </Dialog>
  );
}

interface CardProps {
  card: Schemas["DraftCard"];
  open: boolean;
  onOpen(): void;
  onDelete(): void;
}

function Card({ card: { opening, width, saved_at }, open, onOpen, onDelete }: CardProps) {
  const [asking, setAsking] = useState(false);
  return (
    <li className={`relative border-2 bg-night ${open ? "border-gold" : "border-edge"}`}>
      <button type="button" className="block w-full text-left" aria-current={open} onClick={onOpen}>
        <StagePicture stage={opening} />
        <b className="block truncate px-2 pt-1">{opening.title}</b>
        <span className="block px-2 pb-1 text-xs text-dim">
          {plural(width, "tile")} · {dateAndTime(saved_at)}
        </span>
      </button>
      <Key
        label={`Delete ${opening.title}`}
        icon={Trash2}
        className="absolute! top-1 right-1"
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      />
      {asking && (
        <button
          type="button"
          className="button absolute inset-x-1 bottom-1 bg-[#ad2340]! px-1"
          onClick={onDelete}
        >
          Delete for good
        </button>
      )}
    </li>
  );
}

function Export({ bench: { editor } }: { bench: Bench }) {
  const [stage, setStage] = useState("4-1");
  const { faults } = useStore(editor.shown);
  return (
    <form
      className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t-2 border-edge pt-3"
      onSubmit={(event) => {
        event.preventDefault();
        exportFile(editor.drawing.get(), stage);
      }}
    >
      <button type="submit" className="button">
        Export
      </button>
      <label className="flex items-center gap-2">
        as stage
        <input
          className="field w-20"
          required
          pattern="[1-9][0-9]?-[1-9][0-9]?"
          title="A world and a number, such as 4-1"
          value={stage}
          onChange={(event) => setStage(event.target.value.trim())}
        />
      </label>
      <p className="min-w-48 flex-1 text-sm text-dim">
        {faults.length
          ? "The file can be imported again, but no arcade takes it until its problems are mended."
          : "Whoever runs an arcade can add the file to its own stages."}
      </p>
    </form>
  );
}
