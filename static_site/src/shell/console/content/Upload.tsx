/** Choosing or dropping seed files, seeing what is found in them, and loading them. */
import { CircleCheck, FileUp, X } from "lucide-react";
import { type DragEvent, useEffect, useState } from "react";
import { ApiError, api, type Schemas } from "../../../kit/api.ts";
import { base64Of } from "../../../kit/base64.ts";
import { useApi, useQuery } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Section, SMALL_BUTTON, Written } from "../../parts.tsx";
import { Confirm, type Question } from "../Confirm.tsx";
import { Findings } from "./Findings.tsx";

interface Picked {
  name: string;
  size: number;
  data: string;
  /** Tells a file from an earlier one of the same name. */
  serial: number;
}

let filesRead = 0;

const bodyOf = (picked: Picked[]) => ({ files: picked.map(({ name, data }) => ({ name, data })) });

export function Upload() {
  const limits = useApi("/api/console/content").value;
  const [picked, setPicked] = useState<Picked[]>([]);
  const [loaded, setLoaded] = useState<string[]>([]);
  const [question, ask] = useState<Question | null>(null);
  const reading = useAction();
  const findings = useQuery(
    picked.length ? ["seed check", ...picked.map(({ serial }) => serial)] : null,
    () => api.post("/api/console/content/check", { body: bodyOf(picked), invalidates: false }),
    { fixed: true, shouldRetryOnError: false },
  );

  /** A file that is picked again, once it has been corrected, replaces its earlier self. */
  function add(files: File[]) {
    const others = picked.filter(({ name }) => !files.some((file) => file.name === name));
    setLoaded([]);
    reading.run(
      async () => {
        if (limits) refuseTooMuch([...others, ...files], limits);
        return Promise.all(files.map(read));
      },
      (added) => setPicked([...others, ...added]),
    );
  }
  const loading = (kinds: Schemas["UploadedKind"][]): Question => ({
    title: "Load these files?",
    says: `They replace the ${new Intl.ListFormat("en").format(kinds.map(({ title }) => title))} for every new run. Runs under way keep theirs, and you can go back a version.`,
    verb: "Load",
    work: () => api.post("/api/console/content", { body: bodyOf(picked) }),
    after() {
      setPicked([]);
      setLoaded(kinds.map(({ summary }) => summary));
    },
  });
  const clear = (
    <button type="button" className={SMALL_BUTTON} onClick={() => setPicked([])}>
      Clear
    </button>
  );

  return (
    <Section title="Load seed files" icon={FileUp} actions={picked.length > 1 && clear}>
      <DropZone onFiles={add} limit={limits && limitOf(limits)} />
      <Failure of={reading} className="text-sm" />
      <div role="status" className="empty:hidden">
        {loaded.map((summary) => (
          <p key={summary} className="flex gap-2 text-lime">
            <CircleCheck size={18} className="mt-1 shrink-0" aria-hidden /> Loaded {summary}.
          </p>
        ))}
      </div>
      {picked.length > 0 && (
        <>
          <ul aria-label="Files" className="flex flex-wrap gap-1.5">
            {picked.map((file) => (
              <li
                key={file.serial}
                className="flex items-center rounded-lg bg-white/5 pl-3 text-sm"
              >
                <Written>{file.name}</Written>
                <button
                  type="button"
                  className="icon-button size-10"
                  aria-label={`Leave out ${file.name}`}
                  onClick={() => setPicked(picked.filter((other) => other !== file))}
                >
                  <X size={14} aria-hidden />
                </button>
              </li>
            ))}
          </ul>
          <Loaded from={findings}>
            {(found) => (
              <>
                <Findings of={found} />
                {found.kinds.length > 0 && (
                  <button
                    type="button"
                    className="button button-main"
                    onClick={() => ask(loading(found.kinds))}
                  >
                    Load {picked.length > 1 ? `these ${picked.length} files` : "this file"}
                  </button>
                )}
              </>
            )}
          </Loaded>
        </>
      )}
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </Section>
  );
}

function DropZone({ onFiles, limit }: { onFiles(files: File[]): void; limit?: string }) {
  const [over, setOver] = useState(false);
  useEffect(keepStrayDropsFromOpening, []);
  function drop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    onFiles([...event.dataTransfer.files]);
  }
  return (
    <label
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
      className={`relative grid cursor-pointer justify-items-center gap-1 rounded-xl border-2 border-dashed p-5 text-center transition hover:border-cyan has-focus-visible:border-gold ${over ? "border-cyan bg-cyan/10" : "border-edge"}`}
    >
      <span className="font-semibold text-cyan">Choose files, or drop them here</span>
      <span className="text-sm text-dim">
        They are checked first, and nothing changes until you load them.{" "}
        {limit && `Up to ${limit}.`}
      </span>
      <input
        type="file"
        multiple
        className="sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = ""; // so that the same file can be picked again
        }}
      />
    </label>
  );
}

/** A browser would leave the page to show a file that lands beside the zone. */
function keepStrayDropsFromOpening() {
  const mounted = new AbortController();
  function ignore(event: globalThis.DragEvent) {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }
  addEventListener("dragover", ignore, { signal: mounted.signal });
  addEventListener("drop", ignore, { signal: mounted.signal });
  return () => mounted.abort();
}

const limitOf = ({ most_files, most_bytes }: Schemas["ContentList"]) =>
  `${most_files} files and ${most_bytes / 1024} KB`;

function refuseTooMuch(files: { size: number }[], limits: Schemas["ContentList"]) {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length <= limits.most_files && bytes <= limits.most_bytes) return;
  const detail = `The console takes up to ${limitOf(limits)} at a time. The command line takes more.`;
  throw new ApiError(413, "upload_too_large", detail);
}

async function read(file: File): Promise<Picked> {
  const data = await base64Of(file).catch(() => {
    const detail = `${file.name} could not be opened. If it is a folder, pick the files in it.`;
    throw new ApiError(422, "bad_file", detail);
  });
  return { name: file.name, size: file.size, data, serial: ++filesRead };
}
