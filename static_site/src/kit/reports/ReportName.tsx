import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { api, type Schemas } from "../api.ts";
import { ReportDialog } from "./ReportDialog.tsx";
import { OF_NAMES } from "./reasons.ts";

interface Props extends Omit<Schemas["NewReport"], "reason"> {
  name: string;
  className: string;
  /** The button's words. Without them it is only a flag. */
  children?: ReactNode;
}

/** A button that reports a name or a club. */
export function ReportName({ about, target, name, className, children }: Props) {
  const [open, setOpen] = useState(false);
  const label = children ? undefined : `Report ${name}`;
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <Flag size={14} className="shrink-0" aria-hidden /> {children}
      </button>
      {/* In the body, since a ranking may be inside a form. */}
      {open &&
        createPortal(
          <ReportDialog
            noun={about.startsWith("club") ? "club" : "name"}
            name={name}
            reasons={OF_NAMES}
            send={(reason) =>
              api.post("/api/reports", { body: { about, target, reason }, invalidates: false })
            }
            onClose={() => setOpen(false)}
          />,
          document.body,
        )}
    </>
  );
}
