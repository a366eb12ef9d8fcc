import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { copyText } from "../copy.ts";

/** Text to pass on. Where the browser refuses to copy, it is left selected. */
export function Share({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [lastCopied, setCopied] = useState<string | null>(null);
  const copied = lastCopied === text;
  function copy() {
    field.current?.select();
    void copyText(text).then((done) => setCopied(done ? text : null));
  }
  return (
    <div className="flex w-full gap-2">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={text}
        className="field min-w-0 flex-1 text-sm"
      />
      <button type="button" className="button" onClick={copy}>
        {copied ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
