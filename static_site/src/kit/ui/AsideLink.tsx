import { type ComponentProps, createContext, use } from "react";
import { Link } from "wouter";

/** True around a game's page, at any of its addresses. */
export const InGame = createContext(false);

/** Inside a game it opens a new tab, since leaving would lose a paused run or a result. */
export function AsideLink(anchor: Omit<ComponentProps<"a">, "ref"> & { href: string }) {
  return use(InGame) ? <a {...anchor} target="_blank" rel="noopener" /> : <Link {...anchor} />;
}
