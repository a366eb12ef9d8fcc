/** What `arcade seed --check` says of the files. */
import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { Schemas } from "../../../kit/api.ts";
import { plural } from "../../../kit/format.ts";
import { Written } from "../../parts.tsx";

const LOOKS = {
  Mistakes: [CircleAlert, "border-alarm/60", "text-alarm", "Nothing can be loaded, because of:"],
  Warnings: [TriangleAlert, "border-gold/50", "text-gold", "Worth a look:"],
} as const;

export function Findings({ of }: { of: Schemas["UploadFindings"] }) {
  return (
    <div role="status" className="grid grid-cols-1 gap-2">
      <Remarks label="Mistakes" remarks={of.mistakes} />
      {of.kinds.map((kind) => (
        <div key={kind.kind} className="rounded-lg border border-lime/40 p-3 text-sm">
          <h3 className="flex items-center gap-2 text-base font-semibold text-lime">
            <CircleCheck size={18} className="shrink-0" aria-hidden /> {kind.title}
          </h3>
          <p>
            Checked {kind.summary}, version <code>{kind.version}</code>
          </p>
          {kind.supplied.length > 0 && (
            <p className="text-dim">
              The rest comes from the seed folder: {plural(kind.supplied.length, "file")}.
            </p>
          )}
          {kind.in_use && <p className="text-dim">This is the version that is in use already.</p>}
          {kind.replaces_choice && (
            <p className="text-gold">
              This replaces all that was loaded before. To keep any of that, add its files too.
            </p>
          )}
        </div>
      ))}
      <Remarks label="Warnings" remarks={of.warnings} />
    </div>
  );
}

function Remarks({ label, remarks }: { label: keyof typeof LOOKS; remarks: string[] }) {
  const [Icon, border, colour, heading] = LOOKS[label];
  if (!remarks.length) return null;
  return (
    <div className={`rounded-lg border p-3 ${border}`}>
      <h3 className={`flex items-center gap-2 font-semibold ${colour}`}>
        <Icon size={18} className="shrink-0" aria-hidden /> {heading}
      </h3>
      <ul aria-label={label} className="mt-1 grid list-disc grid-cols-1 gap-1 pl-5 text-sm">
        {remarks.map((remark, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two may read alike, and none ever moves
          <li key={index}>
            <Written>{remark}</Written>
          </li>
        ))}
      </ul>
    </div>
  );
}
