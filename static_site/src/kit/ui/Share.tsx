import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";

/** Text to pass on. Where the clipboard is refused, it is selected instead. */
export function Share({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    field.current?.select();
    navigator.clipboard?.writeText(text).then(
      () => setCopied(true),
      () => {},
    );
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
