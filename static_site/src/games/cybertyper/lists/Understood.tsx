/** How the loader understood the text, with its notes and mistakes. */
import { CircleAlert, Info } from "lucide-react";
import { useEffect, useState } from "react";
import type { Schemas } from "../../../kit/api.ts";
import { type Loading, useQuery } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { fetchPreview, type Layout, type Preview } from "./api.ts";
import { Entries } from "./Entries.tsx";

const PAUSE_IN_TYPING_MS = 500;
/** More entries than this would push the notes out of sight, and so follow them. */
const FEW = 20;

/** Asks once typing pauses. Until the answer comes, the last one stays and `current` is false. */
export function usePreview(text: string, layout: Layout): Loading<Preview> & { current: boolean } {
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const preview = useQuery(
    asked.trim() ? ["list preview", asked, layout] : null,
    async () => ({ ...(await fetchPreview({ text: asked, layout })), asked, layout }),
    { keepPreviousData: true, revalidateOnFocus: false },
  );
  return { ...preview, current: preview.value?.asked === text && preview.value.layout === layout };
}

interface Props {
  preview: Loading<Preview>;
  onShowLine(line: number): void;
}

export function Understood({ preview, onShowLine }: Props) {
  return (
    <Loaded from={preview}>
      {({ entries, notes, mistakes }) => (
        <>
          <Remarks kind="Mistakes" remarks={mistakes} onShowLine={onShowLine} />
          {entries.length > 0 && entries.length <= FEW && <Entries entries={entries} />}
          <Remarks kind="Notes" remarks={notes} onShowLine={onShowLine} />
          {entries.length > FEW && <Entries entries={entries} />}
        </>
      )}
    </Loaded>
  );
}

interface RemarksProps extends Pick<Props, "onShowLine"> {
  kind: "Mistakes" | "Notes";
  remarks: Schemas["Remark"][];
}

function Remarks({ kind, remarks, onShowLine }: RemarksProps) {
  if (!remarks.length) return null;
  const [Icon, colour] = kind === "Notes" ? [Info, "text-dim"] : [CircleAlert, "text-alarm"];
  const last = Number.MAX_SAFE_INTEGER;
  const byLine = [...remarks].sort((a, b) => (a.line ?? last) - (b.line ?? last));
  const distinct = new Map(byLine.map(({ text, line }) => [text, line]));
  return (
    <ul aria-label={kind} className={`grid grid-cols-1 text-sm ${colour}`}>
      {[...distinct].map(([text, line]) => (
        <li key={text}>
          <button
            type="button"
            disabled={line === null}
            title="Show this line"
            className="flex min-h-8 w-full gap-2 rounded-md p-1 text-left enabled:hover:bg-white/8"
            onClick={() => line && onShowLine(line)}
          >
            <Icon size={16} className="mt-0.5 shrink-0" aria-hidden />
            <span className="min-w-0 wrap-anywhere">{text}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
