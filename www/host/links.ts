// Addresses that open this game for someone else.

import { writeSettings } from "./address";

/** Only known while the script first runs. It is empty for an inline script or a module. */
const SCRIPT = (document.currentScript as HTMLScriptElement | null)?.src ?? "";

// A host page doesn't follow links, but the page that is built beside the script does.
let page = isOnTheWeb(SCRIPT) ? new URL("index.html", SCRIPT).href : "";

/** index.html calls this: its own address is the one to share. */
export function linkToThisPage(): void {
  page = location.href.replace(/#.*/, "");
}

/** teach.html calls this: its links lead to the page that is built beside it. */
export function linkToPageBeside(): void {
  page = new URL("index.html", location.href).href;
}

/** A link with these settings, or `undefined` where no address would reach anyone else. */
export function linkTo(settings: Record<string, string>): string | undefined {
  return isOnTheWeb(page) ? `${page}#${writeSettings(new URLSearchParams(settings))}` : undefined;
}

/** Where another page can load the script from. */
export function scriptAddress(): string {
  if (isOnTheWeb(SCRIPT)) return SCRIPT;
  return isOnTheWeb(page) ? new URL("gridplay.js", page).href : "gridplay.js";
}

/** The teacher's page, where it was built beside this one. A downloaded game stands alone. */
export function teachersPage(): string | undefined {
  const beside = SCRIPT || page;
  return /(\/|\/index\.html|\/gridplay\.js)(\?.*)?$/.test(beside)
    ? new URL("teach.html", beside).href
    : undefined;
}

/** Whether `address` means a different computer to everyone who opens it. */
export function isLoopback(address: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);
}

function isOnTheWeb(address: string): boolean {
  return /^https?:/.test(address);
}
