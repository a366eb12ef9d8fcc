import { useEffect, useState } from "react";

/** Scanners need this many light modules around the code. */
const QUIET_ZONE = 4;

interface Drawing {
  text: string;
  size: number;
  path: string;
}

async function draw(text: string): Promise<Drawing> {
  const [{ generate, correction }, { toSvgPath }] = await Promise.all([
    import("lean-qr"),
    import("lean-qr/extras/svg"),
  ]);
  const code = generate(text, { minCorrectionLevel: correction.M });
  return { text, size: code.size, path: toSvgPath(code) };
}

/** A link as a QR code. Its library loads when one is first shown, so show the link as text too. */
export function QrCode({ text, label, className = "" }: Props) {
  const [drawn, setDrawn] = useState<Drawing | null>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    draw(text).then(setDrawn, () => setFailed(true));
  }, [text]);

  const frame = `aspect-square rounded-[4%] bg-white text-night ${className}`;
  if (drawn?.text !== text) {
    return (
      <p role="status" className={`grid place-items-center overflow-hidden text-center ${frame}`}>
        {failed ? "The QR code did not load. Use the link." : "Drawing…"}
      </p>
    );
  }
  const side = drawn.size + 2 * QUIET_ZONE;
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      shapeRendering="crispEdges"
      className={frame}
    >
      <path d={drawn.path} fill="currentColor" />
    </svg>
  );
}

interface Props {
  text: string;
  label: string;
  className?: string;
}
