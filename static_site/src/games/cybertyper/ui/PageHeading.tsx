/** The top of a page that is one step from the start screen. */
import type { ReactNode } from "react";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { UpLink } from "./UpLink.tsx";

export function PageHeading({ title, children }: { title: string; children?: ReactNode }) {
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-2 lg:grid-cols-[1fr_auto_1fr]">
      <UpLink href="/cybertyper">CyberTyper</UpLink>
      <h1
        ref={heading}
        tabIndex={-1}
        className="typer-shout text-center text-2xl outline-none max-lg:order-last max-lg:col-span-2 sm:text-4xl short:text-2xl"
      >
        {title}
      </h1>
      <div className="flex gap-2 justify-self-end max-sm:text-sm">{children}</div>
    </div>
  );
}
