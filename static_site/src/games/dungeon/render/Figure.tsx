import { useId } from "react";

const MIRROR = "matrix(-1 0 0 1 512 0)";

interface Props {
  path: string | undefined;
  tint: string;
  className?: string;
  /** Turns it to face left, where the hero is, and edges it with light against the room. */
  hostile?: boolean;
}

/** An icon made solid: outlined, and shaded as if lit from above. */
export function Figure({ path, tint, className, hostile }: Props) {
  const id = useId();
  return (
    <svg viewBox="-20 -20 552 552" overflow="visible" className={className} aria-hidden="true">
      <linearGradient id={id} x2="0.3" y2="1">
        <stop stopColor={`color-mix(in srgb, ${tint} 45%, #fff3d6)`} />
        <stop offset="0.45" stopColor={tint} />
        <stop offset="1" stopColor={`color-mix(in srgb, ${tint} 50%, #140a06)`} />
      </linearGradient>
      {hostile && (
        <path
          d={path}
          transform={MIRROR}
          stroke="#fff0d055"
          strokeWidth="52"
          strokeLinejoin="round"
        />
      )}
      <path
        d={path}
        transform={hostile ? MIRROR : undefined}
        fill={`url(#${id})`}
        stroke="#0b0604"
        strokeWidth="36"
        strokeLinejoin="round"
        paintOrder="stroke"
      />
    </svg>
  );
}
