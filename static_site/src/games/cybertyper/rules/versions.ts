/** The twin of `versions.py`. */
export interface Rules {
  landingDamage: number;
}

export const FIRST: Rules = { landingDamage: 1_000 };
export const VERSIONS: Record<number, Rules> = { 1: FIRST };
