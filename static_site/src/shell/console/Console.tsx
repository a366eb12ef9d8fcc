/** The console's frame: its menu, and the page at the address. */
import { useEffect, useRef } from "react";
import { Link, Redirect, useLocation } from "wouter";
import type { Cabinet } from "../../kit/cabinet.ts";
import { Games } from "../games.ts";
import { Screen } from "../parts.tsx";
import { LogInAgain } from "./LogInAgain.tsx";
import { PAGES } from "./pages.ts";
import { useRole } from "./parts.tsx";

export default function Console({ games }: { games: Cabinet[] }) {
  const [, , path, item] = useLocation()[0].split("/");
  const role = useRole();
  const pages = PAGES.filter((page) => role === "owner" || page.moderators);
  const page = pages.find((each) => each.path === path);
  const menu = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each page opens at its top
  useEffect(() => {
    menu.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    document.querySelector("main")?.scrollTo(0, 0);
  }, [path, item]);

  if (!page) return <Redirect href={`/console/${pages[0]?.path}`} replace />;
  return (
    <Games value={games}>
      <Screen width="max-w-7xl items-start lg:grid-cols-[12rem_minmax(0,1fr)] lg:gap-6">
        <nav ref={menu} aria-label="Console" className="lg:sticky lg:top-6">
          <ul className="grid grid-cols-[repeat(auto-fit,minmax(22%,1fr))] gap-1 rounded-2xl border border-edge bg-panel/85 p-1 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none lg:grid-flow-row lg:p-2">
            {pages.map(({ path, title, icon: Icon }) => (
              <li key={path}>
                <Link
                  href={`/console/${path}`}
                  aria-current={path === page.path ? "page" : undefined}
                  className="group flex min-h-11 items-center justify-center rounded-xl text-xs font-semibold text-dim transition hover:text-ink aria-[current]:bg-edge aria-[current]:text-ink max-lg:flex-col max-lg:py-1 lg:justify-start lg:gap-3 lg:px-3 lg:text-base"
                >
                  <Icon size={18} className="group-aria-[current]:text-pink" aria-hidden />
                  {title}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
        <div className="grid grid-cols-1 gap-4">
          <page.Page key={page.path} item={item} />
        </div>
      </Screen>
      <LogInAgain />
    </Games>
  );
}
