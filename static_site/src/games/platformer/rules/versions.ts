/** The twin of `versions.py`. */
export interface Rules {
  coinPoints: number;
}

export const FIRST: Rules = { coinPoints: 50 };
export const VERSIONS: Record<number, Rules> = { 1: FIRST };
