import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { click } from "../../../kit/synth.ts";

interface KeyProps extends ComponentProps<"button"> {
  label: string;
  icon: LucideIcon;
  shortcut?: string;
  onClick(): void;
}

/** A square button, whose tooltip names its key. Its children are words to show beside the icon. */
export function Key({ label, icon: Icon, shortcut, children, onClick, ...more }: KeyProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...more}
      className={`maker-key ${more.className ?? ""}`}
      onClick={() => {
        click();
        onClick();
      }}
    >
      <Icon aria-hidden size={20} strokeWidth={2.5} strokeLinecap="square" />
      {children && <span>{children}</span>}
    </button>
  );
}
