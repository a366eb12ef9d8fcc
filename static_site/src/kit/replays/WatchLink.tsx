import { Play } from "lucide-react";
import type { ComponentProps } from "react";
import { AsideLink } from "../ui/AsideLink.tsx";

interface Of {
  game: string;
  run: string;
}

export function ReplayLink({ game, run, ...anchor }: Of & Omit<ComponentProps<"a">, "ref">) {
  return <AsideLink {...anchor} href={`/${game}/watch/${run}`} />;
}

export function WatchLink({
  what = "",
  className = "size-9",
  ...of
}: Of & { what?: string; className?: string }) {
  return (
    <ReplayLink
      {...of}
      aria-label={`Watch ${what}`}
      title="Watch"
      className={`icon-button -mr-2 ${className}`}
    >
      <Play size={16} aria-hidden />
    </ReplayLink>
  );
}
