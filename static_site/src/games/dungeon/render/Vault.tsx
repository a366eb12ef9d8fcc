/** A room's backdrop: its depth's architecture and light, with whatever is set in it. */
import { type CSSProperties, memo, type ReactNode, useId } from "react";
import { architectureOf } from "./depths/index.ts";
import { each, INK, type Painter, Pen, range } from "./pen.tsx";
import { beam } from "./props.tsx";
import "./vault.css";

const MOTES = 9;

interface Props {
  depth: number;
  /** Chooses the layout, the tint and the clutter. */
  seed: string;
  daylight?: boolean;
  set?: Painter;
}

export const Vault = memo(function Vault({ depth, seed, daylight, set }: Props) {
  const look = architectureOf(depth);
  const pen = new Pen(look, seed, useId());
  const mote = () => {
    const [left, top] = [`${pen.between(4, 96)}%`, `${pen.between(15, 75)}%`];
    return <i style={{ left, top, animationDelay: `${-pen.between(0, 60) / 10}s` }} />;
  };
  return (
    <div className="vault" style={{ "--light": look.light } as CSSProperties} aria-hidden="true">
      <Stage className="will-change-transform">
        {look.paint(pen)}
        {pen.glow(400, 385, 400, look.light, 0.2)}
        {set?.(pen)}
        {daylight && beam(pen, 400, 400, "#ffeec2")}
      </Stage>
      <div className="vignette" />
      <div className="motes" data-motes={look.motes}>
        {each(range(MOTES), mote)}
      </div>
    </div>
  );
});

/** A layer of the picture. All layers are cropped alike, so they stay in register. */
export function Stage({ className = "", children }: { className?: string; children: ReactNode }) {
  return (
    <svg
      viewBox="0 0 800 500"
      preserveAspectRatio="xMidYMid slice"
      className={`pointer-events-none absolute inset-0 size-full ${className}`}
      stroke={INK}
      strokeWidth="2"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
