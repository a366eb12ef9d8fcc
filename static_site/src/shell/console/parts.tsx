/** The pieces that only the console's pages use. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useMember } from "../../kit/account.ts";
import { Written } from "../parts.tsx";

export const useRole = () => useMember()?.role;

/** Whether the viewer may act on a player who has this role, or none. */
export const useMayActOn = (role?: string | null) => useRole() === "owner" || !role;

export function OwnersOnly() {
  return <p className="text-sm text-dim">Only an owner can act on the staff.</p>;
}

export function PlayerLink({ id, children }: { id: string; children: string }) {
  return (
    <Link href={`/console/players/${id}`} className="text-cyan underline">
      <Written>{children}</Written>
    </Link>
  );
}

export function Standing({ player }: { player: { role?: string | null; banned: boolean } }) {
  return (
    <>
      {player.role && <Tag tone={player.role === "owner" ? "warning" : "good"}>{player.role}</Tag>}{" "}
      {player.banned && <Tag tone="bad">banned</Tag>}
    </>
  );
}

interface HeadingProps {
  title: string;
  /** One sentence on what the page is for. */
  about?: ReactNode;
  /** Controls beside the title. */
  children?: ReactNode;
}

export function Heading({ title, about, children }: HeadingProps) {
  return (
    <header className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <div className="mr-auto min-w-0">
        <h1 className="font-display text-2xl font-black wrap-anywhere">{title}</h1>
        {about && <p className="text-sm text-dim">{about}</p>}
      </div>
      {children}
    </header>
  );
}

const TONES = {
  plain: "border-edge text-dim",
  good: "border-cyan/60 text-cyan",
  warning: "border-gold/60 text-gold",
  bad: "border-alarm/60 text-alarm",
};

export function Tag({
  tone = "plain",
  children,
}: {
  tone?: keyof typeof TONES;
  children: ReactNode;
}) {
  return (
    <span
      className={`rounded-full border px-2 text-xs font-semibold whitespace-nowrap ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}
