import { Search as Glass } from "lucide-react";
import { type FormEvent, useState } from "react";
import { useLocation } from "wouter";
import { api, hasCode } from "../../../kit/api.ts";
import { useListing } from "../../../kit/arcade.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { BROWSER, pageOf } from "./api.ts";
import { codeIn, idInLink } from "./typed.ts";

const WAYS = { title: "Title", author: "Author", code: "Code" };
const PROMPTS = { title: "A title, or a code", author: "A whole nickname", code: "ABCD-1234" };
const LONGEST_TITLE = 40;
type Way = keyof typeof WAYS;

/** Finds stages by title or author, or goes straight to the one whose code or link is given. */
export function Search({ title, author }: { title?: string; author?: string }) {
  const [, navigate] = useLocation();
  const [chosen, setWay] = useState<Way>(author ? "author" : "title");
  const listing = useListing();
  const way = listing ? chosen : "code";
  const [text, setText] = useState(author ?? title ?? "");
  const finder = useAction();

  async function destination(wanted: string): Promise<string> {
    const [linked, typed] = [idInLink(wanted), codeIn(wanted)];
    if (linked) return pageOf(linked);
    if (way === "code" || (way === "title" && typed?.likely)) {
      const params = { path: { code: typed?.code ?? (wanted.replace(/\W/g, "") || "-") } };
      try {
        return pageOf((await api.get("/api/platformer/codes/{code}", { params })).id);
      } catch (error) {
        if (way === "code" || !hasCode(error, "unknown_code")) throw error;
      }
    }
    return `${BROWSER}?${new URLSearchParams({ [way]: wanted.slice(0, LONGEST_TITLE) })}`;
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    if (text.trim()) void finder.run(() => destination(text.trim()), navigate);
    else navigate(BROWSER);
  }

  return (
    <search>
      <form onSubmit={submit} className="grid grid-cols-[auto_1fr_auto] gap-1.5">
        <select
          aria-label="Search by"
          value={way}
          onChange={(event) => {
            setWay(event.target.value as Way);
            finder.clear();
          }}
          className="field rounded-none border-2 px-1.5"
        >
          {Object.entries(listing ? WAYS : { code: WAYS.code }).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <input
          type="search"
          aria-label="Find a stage"
          placeholder={PROMPTS[way]}
          maxLength={200}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            finder.clear();
          }}
          className="field min-w-0 rounded-none border-2"
        />
        <button type="submit" aria-label="Find" aria-busy={finder.busy} className="button px-3">
          <Glass size={18} aria-hidden />
        </button>
        <Failure of={finder} className="col-span-3 text-sm" />
      </form>
    </search>
  );
}
