// The browser's storage. It throws in sandboxed frames and when it is full, and play goes on.

const PREFIX = "gridplay:";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function store(key: string, text: string): "stored" | "full" | "refused" {
  try {
    localStorage.setItem(PREFIX + key, text);
    return "stored";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "refused";
  }
}

/** Returns whether the text was stored. */
export function remember(key: string, text: string): boolean {
  return store(key, text) === "stored";
}

export function forget(key: string): void {
  if (recall(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** The keys that begin with `start`. */
export function storedKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Stands in for the tab's storage where that is refused, until the page is closed. */
const unstored = new Map<string, string>();

/** Reads what this browser tab alone remembers, through reloads. */
export function recallInTab(key: string): string | undefined {
  try {
    return unstored.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(key: string, text: string): void {
  try {
    sessionStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}
