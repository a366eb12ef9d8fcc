import { sprite } from "../render/pixels.ts";
import type { MedalName } from "../times.ts";
import { Icon } from "./Icon.tsx";

const RIBBON = "AAZ.....ZAA .AAZ...ZAA. ..AAZ.ZAA.. ...AAZAA...";
const RIM = ["...LLLMM...", "..LMMMMMD..", "..MMMMMDD..", "...DDDDD..."];

/** `inks` are the ribbon's two, then the metal's light, middle and dark. */
function struck(inks: string, numeral: string) {
  const face = numeral.split(" ").map((row, y) => (y % 4 ? `LMMM${row}MMMD` : `.LMM${row}MMD.`));
  const drawn = [RIBBON, ...RIM.slice(0, 2), ...face, ...RIM.slice(2)].join(" ");
  return sprite(drawn.replace(/[AZLMD]/g, (part) => inks.charAt("AZLMD".indexOf(part))));
}

/** Each bears its place, for eyes that cannot tell the metals apart. */
const ART = {
  Gold: struck("rRwyY", "MNM NNM MNM MNM NNN"),
  Silver: struck("bBwsS", "kkM MMk MkM kMM kkk"),
  Bronze: struck("gGCOn", "ccM MMc McM MMc ccM"),
};

interface Props {
  of: MedalName;
  earned?: boolean;
  scale?: number;
}

export function Medal({ of, earned = true, scale }: Props) {
  return (
    <span
      role="img"
      aria-label={`${of} medal${earned ? "" : ", not earned"}`}
      className={`flex shrink-0 ${earned ? "" : "opacity-40 grayscale-50"}`}
    >
      <Icon of={ART[of]} scale={scale} />
    </span>
  );
}
