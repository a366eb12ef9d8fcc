/** The harder tiers that a player has opened. */
import { useApi } from "../../../kit/query.ts";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import type { Tier } from "../api.ts";

const NUMERALS = ["I", "II", "III", "IV", "V"];

export const boardOf = (tier: number) => (tier ? `dungeon-tier-${tier}` : "dungeon");

export const startOf = (tier: number) => (tier ? `/dungeon?tier=${tier}` : "/dungeon");

/** Undefined while they load, or are not `wanted`. */
export function useOpenTiers(wanted = true): Tier[] | undefined {
  return useApi(wanted ? "/api/dungeon/tiers" : null).value?.tiers.filter(({ open }) => open);
}

interface Props {
  tiers: Tier[];
  chosen: number;
  onChange(tier: number): void;
}

export function TierChoice({ tiers, chosen, onChange }: Props) {
  const options = Object.fromEntries([
    [0, "Plain"],
    ...tiers.map(({ tier }) => [tier, `Tier ${tier}`]),
  ]);
  return (
    <div className="grid grid-cols-1 gap-1.5 max-sm:[&>fieldset>*]:px-1">
      <Tabs label="Tier" options={options} value={`${chosen}`} onChange={(to) => onChange(+to)} />
      <div aria-live="polite">
        {chosen ? (
          <ul aria-label="Handicaps" className="grid gap-1">
            {tiers.slice(0, chosen).map((each) => (
              <li key={each.tier}>
                <Handicap of={each} />
              </li>
            ))}
          </ul>
        ) : (
          <p className="text-sm text-dim">Each tier adds a handicap, and has its own board.</p>
        )}
      </div>
    </div>
  );
}

/** Announces the tier that a run has opened. */
export function TierOpened({ tier }: { tier: Tier }) {
  return (
    <div
      role="status"
      className="grid animate-rise justify-items-center gap-1 rounded border border-alarm/60 bg-[#3a130c]/80 p-2"
    >
      <b className="font-display text-lg leading-none text-gold">Tier {tier.tier} has opened</b>
      <Handicap of={tier} />
    </div>
  );
}

function Handicap({ of: { tier, handicap } }: { of: Tier }) {
  const { name, detail, price } = handicap;
  return (
    <p className="flex items-center gap-2 text-left text-sm leading-tight">
      <span
        aria-hidden
        className="grid size-7 shrink-0 place-items-center rounded-full border border-alarm/70 bg-radial from-[#a32f16] to-[#3a130c] font-display text-xs text-gold"
      >
        {NUMERALS[tier - 1]}
      </span>
      <span className="min-w-0 wrap-anywhere">
        <b>{name}.</b> <span className="text-dim">{[detail, price].join(" ")}</span>
      </span>
    </p>
  );
}
