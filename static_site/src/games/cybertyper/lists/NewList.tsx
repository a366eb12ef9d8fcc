/** Making a list: pasting or picking its words, seeing how they are read, and getting the link. */
import { useState } from "react";
import { Link } from "wouter";
import { plural } from "../../../kit/format.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { Backdrop } from "../ui/Backdrop.tsx";
import { UpLink } from "../ui/UpLink.tsx";
import { LISTS, pageOf, type WordList } from "./api.ts";
import { ListForm } from "./ListForm.tsx";
import { ShareList } from "./ShareList.tsx";

export default function NewList() {
  const [saved, setSaved] = useState<WordList | null>(null);
  return (
    <Backdrop>
      {saved ? (
        <Saved list={saved} onAnother={() => setSaved(null)} />
      ) : (
        <div className="mx-auto grid w-full max-w-5xl animate-rise grid-cols-1 content-start gap-3">
          <div className="grid grid-cols-[auto_1fr] items-center gap-2 sm:grid-cols-[1fr_auto_1fr]">
            <UpLink href={LISTS}>Word lists</UpLink>
            <h1 className="typer-shout text-right text-2xl sm:text-4xl short:text-2xl">
              Make a list
            </h1>
          </div>
          <ListForm onSaved={setSaved} />
        </div>
      )}
    </Backdrop>
  );
}

function Saved({ list, onAnother }: { list: WordList; onAnother(): void }) {
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  return (
    <div className="m-auto grid w-full max-w-md animate-rise grid-cols-1 gap-3 short:gap-1">
      <h1
        ref={heading}
        tabIndex={-1}
        className="typer-shout text-center text-4xl outline-none short:text-xl"
      >
        Ready to play
      </h1>
      <div className="typer-panel grid grid-cols-1 gap-3 short:gap-2 short:py-2">
        <p className="text-center wrap-anywhere">
          <bdi translate="no" className="text-lg font-semibold text-gold">
            {list.title}
          </bdi>{" "}
          <span className="text-dim">· {plural(list.count, "entry", "entries")}</span>
        </p>
        <ShareList id={list.id} />
        <div className="grid grid-cols-2 gap-2">
          <Link href={pageOf(list.id)} className="button typer-go">
            Play it
          </Link>
          <button type="button" className="button" onClick={onAnother}>
            Make another
          </button>
        </div>
      </div>
    </div>
  );
}
