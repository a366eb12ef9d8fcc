import { ChevronLeft } from "lucide-react";
import { Link } from "wouter";

/** The way to the page above this one. */
export function UpLink({ href, children }: { href: string; children: string }) {
  return (
    <Link
      href={href}
      className="inline-flex min-h-9 w-fit items-center gap-0.5 rounded-lg bg-night/80 pr-3 pl-1.5 text-sm font-semibold text-cyan hover:underline"
    >
      <ChevronLeft size={16} aria-hidden /> {children}
    </Link>
  );
}
