/** The twin of `versions.py`. */
export interface Rules {
  coinPoints: number;
  enterablePipes: boolean;
  mostAwake: number;
}

export const FIRST: Rules = { coinPoints: 50, enterablePipes: false, mostAwake: 0 };
export const NEWEST: Rules = { coinPoints: 50, enterablePipes: true, mostAwake: 8 };
export const VERSIONS: Record<number, Rules> = { 1: FIRST, 2: NEWEST };
