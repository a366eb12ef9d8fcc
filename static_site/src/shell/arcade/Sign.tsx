import type { ReactNode } from "react";

/** Past this many characters, the sign is drawn smaller. */
const SHORT = 16;

/** The arcade's name in neon, with its last word in the accent. */
export function Sign({ name, logo }: { name: string; logo?: ReactNode }) {
  const last = name.lastIndexOf(" ") + 1;
  return (
    <span className="neon-sign" data-long={name.length > SHORT} translate="no">
      {logo}
      <bdi>
        <span className="text-pink">{name.slice(0, last)}</span>
        <span className="text-cyan">{name.slice(last)}</span>
      </bdi>
    </span>
  );
}
