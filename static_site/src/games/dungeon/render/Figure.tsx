import { useId } from "react";

interface Props {
  path: string | undefined;
  tint: string;
  className: string;
}

/** An icon made solid: outlined, and shaded as if lit from above. */
export function Figure({ path, tint, className }: Props) {
  const id = useId();
  return (
    <svg viewBox="-20 -20 552 552" className={className} aria-hidden="true">
      <linearGradient id={id} x2="0.3" y2="1">
        <stop stopColor={`color-mix(in srgb, ${tint} 45%, #fff3d6)`} />
        <stop offset="0.45" stopColor={tint} />
        <stop offset="1" stopColor={`color-mix(in srgb, ${tint} 50%, #140a06)`} />
      </linearGradient>
      <path
        d={path}
        fill={`url(#${id})`}
        stroke="#0b0604"
        strokeWidth="36"
        strokeLinejoin="round"
        paintOrder="stroke"
      />
    </svg>
  );
}
