// The settings after the # in the address bar. They belong to index.html, never to a host page.

/** The settings that hold where the address is silent. Only index.html has any. */
let defaults: Map<string, string | null> | undefined;

/** index.html calls this: from now on its address may be changed. */
export function ownAddress(settings: Map<string, string | null>): void {
  defaults = settings;
}

export function readAddress({ hash }: { hash: string } = location): URLSearchParams {
  const written = hash.slice(1);
  const settings = new URLSearchParams(written);
  // A mail filter may have escaped every = and &, which makes one long name of it all.
  return written.includes("=") ? settings : new URLSearchParams([...settings.keys()].join("&"));
}

/** Sets each setting, or removes it if it is `null`. Returns whether the address took the change. */
export function changeAddress(changes: Record<string, string | null>): boolean {
  if (!defaults) return false;
  const settings = readAddress();
  for (const [name, value] of Object.entries(changes)) {
    // An empty value keeps a downloaded page's own setting from coming back.
    if (value !== null || defaults.get(name)) settings.set(name, value ?? "");
    else settings.delete(name);
  }
  const address = new URL(location.href);
  address.hash = writeSettings(settings);
  try {
    history.replaceState(history.state, "", address);
    return true;
  } catch {
    // A sandboxed frame may not.
    return false;
  }
}

export function writeSettings(settings: URLSearchParams): string {
  // Commas and slashes are safe after the #, and keep a board readable.
  return String(settings).replace(/%2[CF]/g, decodeURIComponent);
}
