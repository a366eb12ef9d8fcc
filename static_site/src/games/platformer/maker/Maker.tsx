import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { visit } from "../../../kit/account.ts";
import { messageOf } from "../../../kit/api.ts";
import { useStore } from "../../../kit/store.ts";
import { useAction, WayOn } from "../../../kit/ui/Action.tsx";
import { Spinner } from "../../../kit/ui/Loaded.tsx";
import { Publish } from "../published/Publish.tsx";
import { Bench } from "./bench.ts";
import { DraftsDialog } from "./DraftsDialog.tsx";
import type { Cell } from "./grid.ts";
import { HelpDialog } from "./HelpDialog.tsx";
import { newDraft, openDraft } from "./opening.ts";
import { SettingsDialog } from "./SettingsDialog.tsx";
import { Try } from "./Try.tsx";
import type { Step } from "./trail.ts";
import { SIDE } from "./view.ts";
import { type DialogName, Workbench } from "./Workbench.tsx";
import "./maker.css";

const addressOf = (id?: string | null) => `/platformer/make${id ? `/${id}` : ""}`;

/** The stage maker. It opens the draft in the address, or the one last worked on. */
export default function Maker({ id }: { id?: string }) {
  const [, navigate] = useLocation();
  const [bench, setBench] = useState<Bench>();
  const [failure, setFailure] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);
  const player = useStore(visit);
  // A login that has merely run out leaves the work on screen, to be saved after the next.
  const foreign = bench && !bench.saver.isOwn && !player?.logged_out;

  const isOpen = useEffectEvent(() => bench && (!id || id === bench.saver.saving.get().id));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt loads again
  useEffect(() => {
    if (isOpen()) return;
    let wanted = true;
    setBench(undefined);
    setFailure(undefined);
    openDraft(id).then(
      (saver) => (wanted ? setBench(new Bench(saver)) : saver.close()),
      (error) => wanted && setFailure(error),
    );
    return () => {
      wanted = false;
    };
  }, [id, attempt]);

  function open(wanted?: string) {
    if (!wanted) setBench(new Bench(newDraft()));
    navigate(addressOf(wanted), { replace: true });
  }
  const startAfresh = useEffectEvent(() => open());
  useEffect(() => {
    if (foreign) startAfresh();
  }, [foreign]);
  useEffect(() => {
    if (failure) return visit.subscribe(() => setAttempt((count) => count + 1));
  }, [failure]);

  if (bench) return <OpenDraft key={bench.serial} bench={bench} id={id} onOpen={open} />;
  return (
    <div className="grid h-full place-items-center bg-night p-3">
      {failure ? (
        <div className="panel grid max-w-sm gap-3 text-center">
          <h1 className="font-display text-sm text-gold">This draft did not open</h1>
          <p role="alert">{messageOf(failure)}</p>
          <WayOn error={failure} className="button" />
          <button type="button" className="button" onClick={() => setAttempt(attempt + 1)}>
            Try again
          </button>
          <button type="button" className="button button-main" onClick={() => open()}>
            Make a new stage
          </button>
        </div>
      ) : (
        <Spinner />
      )}
    </div>
  );
}

type Over = DialogName | { trying: Cell | undefined } | { publishing: string };

function OpenDraft(props: { bench: Bench; id?: string; onOpen(id?: string): void }) {
  const { bench, id, onOpen } = props;
  const { editor, saver } = bench;
  const [, navigate] = useLocation();
  const [over, setOver] = useState<Over>();
  const saving = useStore(saver.saving);
  const publishing = useAction();
  const close = () => setOver(undefined);

  // The address follows the draft, but not while Back is wanted for closing what is on top.
  const [named, setNamed] = useState(id ?? null);
  useEffect(() => {
    if (over || !saving.id || (id && named === saving.id)) return;
    setNamed(saving.id);
    navigate(addressOf(saving.id), { replace: true });
  }, [over, saving.id, id, named, navigate]);

  const catchUp = useEffectEvent(() =>
    typeof over === "object" ? saver.flush() : bench.catchUp(),
  );
  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["focus", "online"]) addEventListener(event, () => catchUp(), listening);
    for (const event of ["blur", "pagehide"])
      addEventListener(event, () => saver.flush(), listening);
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && saver.flush(),
      listening,
    );
    addEventListener(
      "beforeunload",
      (event) => saver.saving.get().atRisk && event.preventDefault(),
      listening,
    );
    listening.signal.onabort = visit.subscribe(() => catchUp());
    return () => {
      listening.abort();
      void saver.close();
    };
  }, [saver]);

  function comeBack(trail: Step[]) {
    const end = trail.at(-1);
    const { left, width } = bench.view.sight.get();
    bench.trail.set([...trail]);
    if (end && (end.x < left || end.x > left + width)) {
      const cell = { column: Math.floor(end.x / SIDE), row: Math.floor((end.y - 1) / SIDE) };
      bench.view.centre(cell.column);
      editor.moveTo(cell);
    }
    close();
  }

  if (typeof over === "object") {
    if ("publishing" in over) {
      const rename = () => setOver("settings");
      return <Publish draftId={over.publishing} onBack={close} onRename={rename} />;
    }
    return <Try drawing={editor.drawing.get()} from={over.trying} onBack={comeBack} />;
  }
  return (
    <>
      <Workbench
        bench={bench}
        publishing={publishing}
        onDialog={setOver}
        onTry={(trying) => setOver({ trying })}
        onPublish={() =>
          publishing.run(
            () => saver.saved(),
            (saved) => setOver({ publishing: saved }),
          )
        }
      />
      {over === "settings" && <SettingsDialog editor={editor} onClose={close} />}
      {over === "drafts" && <DraftsDialog bench={bench} onOpen={onOpen} onClose={close} />}
      {over === "help" && <HelpDialog onClose={close} />}
    </>
  );
}
