/** Small pieces that the screens of word lists share. */
import { ChevronLeft } from "lucide-react";
import { Link } from "wouter";
import { QrCode } from "../../../kit/ui/QrCode.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { pageOf } from "./api.ts";
import "./lists.css";

export function UpLink({ href, children }: { href: string; children: string }) {
  return (
    <Link href={href} className="list-up">
      <ChevronLeft size={16} aria-hidden /> {children}
    </Link>
  );
}

export function Keys({ keys }: { keys: string }) {
  return (
    <span translate="no" className="flex gap-1">
      {[...keys].map((key) => (
        <kbd key={key} className="list-key">
          {key}
        </kbd>
      ))}
    </span>
  );
}

export function ShareList({ id }: { id: string }) {
  const link = location.origin + pageOf(id);
  return (
    <div className="grid grid-cols-1 justify-items-center gap-3">
      <QrCode
        text={link}
        label="The link as a QR code"
        className="w-[min(13rem,28dvh)] short:hidden"
      />
      <p className="text-center text-sm text-dim">
        Anyone with this link can play it, with no account. Its leaderboards name only those who
        sign up; to see a whole class by name, host a race on it.
      </p>
      <Share label="Link to this list" text={link} />
    </div>
  );
}
