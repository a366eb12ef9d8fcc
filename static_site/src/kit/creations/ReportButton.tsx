import { Flag } from "lucide-react";
import { useState } from "react";
import { api } from "../api.ts";
import { ReportDialog } from "../reports/ReportDialog.tsx";
import { OF_CREATIONS, type Reason } from "../reports/reasons.ts";
import { type ControlProps, paramsOf } from "./creation.ts";

export function ReportButton({ className = "button", creation, noun }: ControlProps) {
  const [open, setOpen] = useState(false);
  const send = (reason: Reason) =>
    api.post("/api/creations/{creation_id}/report", {
      params: paramsOf(creation),
      body: { reason },
      invalidates: false,
    });
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        <Flag size={16} aria-hidden /> Report
      </button>
      {open && (
        <ReportDialog
          noun={noun}
          reasons={OF_CREATIONS}
          send={send}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
