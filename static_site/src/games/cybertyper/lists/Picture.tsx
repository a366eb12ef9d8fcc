import type { Creation } from "../../../kit/creations/creation.ts";

const PLACES = ["self-start", "self-end", "self-center"];

/** A list's first words, falling on the skyline, for the hall and the console. */
export default function Picture({ creation }: { creation: Creation }) {
  const { sample } = creation.details as unknown as { sample: string[] };
  return (
    <div className="@container bg-linear-to-b from-[#0b0428] via-[#3b0a63] to-[#8d1478]">
      <div className="absolute top-2/5 left-1/2 aspect-square h-full -translate-x-1/2 rounded-full bg-linear-to-b from-gold via-pink via-50% opacity-80" />
      <div className="absolute inset-x-0 bottom-0 h-1/6 border-t border-cyan bg-night bg-[repeating-linear-gradient(transparent_0_7px,#3df5ff55_7px_8px)] shadow-[0_0_16px_#3df5ff88]" />
      <div className="relative flex h-5/6 flex-col justify-evenly px-[12%]">
        {PLACES.slice(0, sample.length).map((place, index) => (
          <bdi
            key={place}
            translate="no"
            className={`${place} max-w-full truncate rounded border border-cyan bg-night/90 px-[0.5em] text-[clamp(0.7rem,5.5cqw,1.6rem)] leading-snug font-semibold shadow-[0_0_10px_#3df5ff88]`}
          >
            {sample[index]}
          </bdi>
        ))}
      </div>
    </div>
  );
}
