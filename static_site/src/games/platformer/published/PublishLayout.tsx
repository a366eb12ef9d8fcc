/** What the screens of publishing have in common. */
import type { ReactNode } from "react";
import { useFocusAtFirst } from "../../../kit/input.ts";

export function Heading({ children }: { children: ReactNode }) {
  return (
    <h1
      ref={useFocusAtFirst<HTMLHeadingElement>()}
      tabIndex={-1}
      className="outlined flex items-center justify-center gap-3 text-center font-display text-base text-gold outline-none sm:text-2xl short:text-base short:*:hidden"
    >
      {children}
    </h1>
  );
}

interface Props {
  picture: ReactNode;
  title: string;
  besideTitle?: ReactNode;
  children: ReactNode;
}

/** Puts its children beside the stage's picture and title. */
export function BesideStage({ picture, title, besideTitle, children }: Props) {
  return (
    <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-[2fr_3fr] short:gap-3">
      <figure className="border-3 border-ink bg-night">
        {/* On a small phone it would push the next step out of view. */}
        <div className="max-sm:[@media(height<640px)]:hidden">{picture}</div>
        <figcaption className="flex items-center gap-2 p-2">
          <span translate="no" className="shared-title flex-1 text-center text-xs">
            {title}
          </span>
          {besideTitle}
        </figcaption>
      </figure>
      {children}
    </div>
  );
}
