/** How a chart's two series differ by more than colour: solid, and striped or dashed. */
import type { CSSProperties, ReactNode } from "react";

export const SOLID: CSSProperties = { background: "var(--tint)" };
export const STRIPED: CSSProperties = {
  background:
    "repeating-linear-gradient(135deg, var(--tint) 0 1.5px, color-mix(in srgb, var(--tint) 22%, var(--color-night)) 1.5px 5px)",
};
export const tinted = (colour: string) => ({ "--tint": colour }) as CSSProperties;

export function Swatch({ fill }: { fill: CSSProperties }) {
  return <span className="inline-block size-3 shrink-0 rounded-xs" style={fill} />;
}

export function Key({ children }: { children: ReactNode }) {
  return <span className="inline-flex items-center gap-1.5 whitespace-nowrap">{children}</span>;
}

/** Parts laid end to end, on a scale that ends at `of`. */
export function Bar({ parts, of }: { parts: [number, CSSProperties][]; of: number }) {
  return (
    <div className="flex h-3 overflow-hidden rounded-xs bg-white/5" aria-hidden>
      {parts.map(([value, fill], index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts never change places
        <div key={index} style={{ ...fill, width: `${(100 * value) / (of || 1)}%` }} />
      ))}
    </div>
  );
}
