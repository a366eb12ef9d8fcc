import { percent } from "../../../kit/format.ts";

interface Props {
  label: string;
  value: number;
  of: number;
  color?: string;
}

export function Meter({ label, value, of, color = "#b3261e" }: Props) {
  return (
    <p className="relative w-full overflow-hidden rounded-sm border border-edge bg-black/75 text-center text-sm leading-5 font-bold">
      <span
        className="absolute inset-y-0 left-0 transition-[width] duration-300"
        style={{ width: percent(Math.min(1, value / of)), background: color }}
      />
      <span className="relative">
        {label} {value} / {of}
      </span>
    </p>
  );
}
