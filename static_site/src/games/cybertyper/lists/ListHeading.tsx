/** What stands above the start form on a list's page: its title, and all that can be done with it. */
import { CopyPlus, Eye, Settings2, Share2 } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { Deletion, HiddenNote, Listing } from "../../../kit/creations/AuthorControls.tsx";
import { FavouriteButton } from "../../../kit/creations/FavouriteButton.tsx";
import { ReportButton } from "../../../kit/creations/ReportButton.tsx";
import { plural } from "../../../kit/format.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { UpLink } from "../ui/UpLink.tsx";
import { LISTS, NEW_LIST, type ShippedList, useList, type WordList } from "./api.ts";
import { keepDraft, recallDraft } from "./draft.ts";
import { Entries } from "./Entries.tsx";
import { LessonKeys } from "./LessonKeys.tsx";
import { ShareList } from "./ShareList.tsx";
import { Stars } from "./Stars.tsx";
import "./lists.css";

const SHORT_TITLE = 20;
const TOOL = "button list-tool";

interface Props {
  list: WordList;
  shipped?: ShippedList;
  /** Its place in the course, from 1, or 0 if it is no lesson. */
  lesson: number;
}

export function ListHeading({ list, shipped, lesson }: Props) {
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<"words" | "share" | "manage" | null>(null);
  const { creation } = list;
  const size = plural(list.count, "entry", "entries");
  const close = () => setOpen(null);
  return (
    <div className="grid grid-cols-1 justify-items-center gap-2 text-center short:gap-1">
      <div className="flex w-full items-center justify-between gap-2 short:hidden">
        <UpLink href={LISTS}>Word lists</UpLink>
        {lesson > 0 && shipped && (
          <span className="flex min-h-9 items-center gap-3 rounded-lg bg-night/80 px-2">
            <LessonKeys keys={shipped.keys} /> <Stars wpm={shipped.best_wpm} />
          </span>
        )}
      </div>
      <h1
        className={`typer-shout max-w-full leading-tight wrap-anywhere normal-case short:text-lg ${list.title.length > SHORT_TITLE ? "text-lg sm:text-2xl" : "text-2xl sm:text-4xl"}`}
      >
        {lesson > 0 && <span className="text-gold">{lesson}. </span>}
        <bdi translate={creation ? "no" : "yes"}>{list.title}</bdi>
      </h1>
      <p className="rounded-lg bg-night/80 px-2 text-sm text-ink/90 short:hidden">
        {creation ? (
          <>
            By <b translate="no">{creation.author}</b> · {size} · {plural(creation.plays, "play")}
          </>
        ) : (
          (shipped?.about ?? size)
        )}
      </p>
      {creation && <HiddenNote creation={creation} noun="list" />}
      <div className="flex flex-wrap justify-center gap-1.5">
        <button type="button" className={TOOL} onClick={() => setOpen("words")}>
          <Eye size={16} aria-hidden /> Words
        </button>
        <button type="button" className={TOOL} onClick={() => setOpen("share")}>
          <Share2 size={16} aria-hidden /> Share
        </button>
        {creation && <FavouriteButton creation={creation} className={TOOL} />}
        {creation && !creation.mine && (
          <ReportButton creation={creation} noun="list" className={TOOL} />
        )}
        {creation?.mine && (
          <button type="button" className={TOOL} onClick={() => setOpen("manage")}>
            <Settings2 size={16} aria-hidden /> Manage
          </button>
        )}
      </div>
      {open === "words" && (
        <Dialog title={size} onClose={close}>
          <AllEntries id={list.id} />
        </Dialog>
      )}
      {open === "share" && (
        <Dialog title="Share this list" onClose={close}>
          <ShareList id={list.id} />
        </Dialog>
      )}
      {open === "manage" && creation?.mine && (
        <Dialog title="Manage this list" onClose={close}>
          <div className="grid grid-cols-1 gap-4 pb-1">
            <Listing creation={creation} noun="list" />
            <EditACopy id={list.id} />
            <Deletion
              creation={creation}
              noun="list"
              takes="its link, its leaderboards and their replays"
              onDeleted={() => navigate(LISTS, { replace: true })}
            />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function AllEntries({ id }: { id: string }) {
  return (
    <Loaded from={useList(id)}>
      {({ entries }) => (
        <div className="grid grid-cols-1 gap-3">
          <Entries entries={entries} />
          <EditACopy id={id} />
        </div>
      )}
    </Loaded>
  );
}

function EditACopy({ id }: { id: string }) {
  const unsaved = recallDraft().text.trim();
  return (
    <Loaded from={useList(id)}>
      {({ title, entries }) => (
        <div className="grid gap-1">
          <Link
            href={NEW_LIST}
            className="button py-1 text-sm"
            onClick={() => keepDraft({ title, text: entries.join("\n"), layout: "lines" })}
          >
            <CopyPlus size={16} className="shrink-0" aria-hidden /> Edit a copy
          </Link>
          <p className="text-center text-sm text-dim">
            The copy gets a new link, so that this list's scores stay fair.
            {unsaved && " It replaces the list that you began and did not save."}
          </p>
        </div>
      )}
    </Loaded>
  );
}
