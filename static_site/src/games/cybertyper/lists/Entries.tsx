import { useState } from "react";
import { figure } from "../../../kit/format.ts";
import "./lists.css";

const SHOWN_AT_FIRST = 150;

/** A list's entries, each in the frame that a falling word has. */
export function Entries({ entries }: { entries: string[] }) {
  const [all, setAll] = useState(false);
  const shown = all ? entries : entries.slice(0, SHOWN_AT_FIRST);
  return (
    <div className="grid grid-cols-1 gap-2">
      <ul aria-label="Entries" translate="no" className="flex flex-wrap gap-1.5">
        {shown.map((entry) => (
          <li key={entry} dir="auto" className="list-entry">
            {entry}
          </li>
        ))}
      </ul>
      {shown.length < entries.length && (
        <button type="button" className="button text-sm" onClick={() => setAll(true)}>
          Show all {figure(entries.length)}
        </button>
      )}
    </div>
  );
}
