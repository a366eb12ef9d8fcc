/** localStorage, which may be switched off, full, or hold something that is not ours. */
const PREFIX = "arcade.";

export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** False if it could not be kept. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  if (recall(key) !== null) localStorage.removeItem(PREFIX + key);
}

export function keysUnder(prefix: string): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
