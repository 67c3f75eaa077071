// The places where teachers put the game, and one short game to play in each.

import { readFileSync } from "node:fs";
import { PAGE_FILE, PAGE_URL } from "../support/programs";
import type { Site } from "./site";

const BOARD = "maxit 1,9,2/8,30,3";

/** The solver's first reply takes the 2, because the 9 and the 8 would both give away the 30. */
export const GAME = {
  personsMoves: ["1,1", "2,3", "1,2"],
  record: `${BOARD} 1,1 1,3 2,3 2,2 1,2`,
  headline: "Computer wins by 19",
};

const ATTRIBUTES = `game="${BOARD}" p2="solver"`;
export const LINK = `#${new URLSearchParams({ game: BOARD, p2: "solver" })}`;
export const SCRIPT = '<script src="gridplay.js"></script>';
export const SNIPPET = `${SCRIPT}<grid-play ${ATTRIBUTES}></grid-play>`;

export const PLACEHOLDER = `<div data-gridplay data-game="${BOARD}" data-p2="solver">No scripts</div>`;

export const frame = (attributes: string) =>
  `<iframe title="Gridplay" width="600" height="450" ${attributes}></iframe>`;

export const policy = (rules: string) => ({ "content-security-policy": rules });
const SCRIPTS_ONLY = "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export const AGGRESSIVE_CSS = `<style>
  html { font-size: 4px; direction: rtl }
  * {
    font: italic 900 40px/3 serif !important; color: red !important; text-align: right !important;
    letter-spacing: 9px !important; word-spacing: 20px !important; text-indent: 50px !important;
    text-transform: uppercase !important; text-shadow: 2px 2px lime !important;
    white-space: pre !important; cursor: wait !important; box-sizing: content-box !important;
    --ink: pink; --paper: black; --board: black; --gap: 99px; --p1: lime;
  }
  button, canvas, div, p, dialog, .app, .board { display: none !important }
</style>`;

const STORAGE_THAT_THROWS = `<script>
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
</script>`;

const FULL_STORAGE = `<script>
  for (let size = 1 << 22, key = 0; size > 0; )
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
</script>`;

function wholePageAsAttribute() {
  const page = readFileSync(PAGE_FILE, "utf8").replace("<grid-play>", `<grid-play ${ATTRIBUTES}>`);
  return `"${page.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
}

export interface Host {
  name: string;
  /** Puts the host's files on the site, and returns the URL to visit. */
  publish(site: Site): string;
  isFramed?: true;
  /** What the browser logs when it refuses the worker. */
  refusesWorker?: RegExp;
}

export const HOSTS: Host[] = [
  { name: "a file on disk", publish: () => PAGE_URL + LINK },
  {
    name: "a sub-folder with wrong MIME types",
    publish(site) {
      site.putScript("/maths/week%203/gridplay.js", "text/plain; charset=windows-1252");
      const latin = { "content-type": "text/html; charset=windows-1252" };
      return site.putPage(SNIPPET, latin, "/maths/week%203/games.html");
    },
  },
  {
    name: "a cross-site frame",
    isFramed: true,
    publish: (site) => site.putPage(frame(`src="${site.crossSiteUrl("/index.html")}${LINK}"`)),
  },
  {
    name: "a sandboxed frame",
    isFramed: true,
    publish: (site) => site.putPage(frame(`sandbox="allow-scripts" src="index.html${LINK}"`)),
  },
  {
    name: "a srcdoc frame",
    isFramed: true,
    publish: (site) => site.putPage(frame(`srcdoc='${SNIPPET}'`)),
  },
  {
    name: "a sandboxed srcdoc frame that holds the whole page",
    isFramed: true,
    publish: (site) =>
      site.putPage(frame(`sandbox="allow-scripts" srcdoc=${wholePageAsAttribute()}`)),
  },
  {
    name: "a page whose storage throws",
    publish: (site) => site.putPage(STORAGE_THAT_THROWS + SNIPPET),
  },
  { name: "a page whose storage is full", publish: (site) => site.putPage(FULL_STORAGE + SNIPPET) },
  {
    name: "a policy without blob workers",
    refusesWorker: /worker/i,
    publish: (site) => site.putPage(SNIPPET, policy(`${SCRIPTS_ONLY}; style-src 'unsafe-inline'`)),
  },
  {
    name: "a policy without inline styles",
    publish: (site) => site.putPage(SNIPPET, policy(`${SCRIPTS_ONLY}; worker-src blob:`)),
  },
  {
    name: "a policy that requires Trusted Types",
    refusesWorker: /TrustedScriptURL|require-trusted-types-for/,
    publish: (site) => site.putPage(SNIPPET, policy("require-trusted-types-for 'script'")),
  },
  { name: "a page with aggressive CSS", publish: (site) => site.putPage(AGGRESSIVE_CSS + SNIPPET) },
  {
    name: "a placeholder in a flex row",
    publish: (site) => site.putPage(`${SCRIPT}<div style="display: flex">${PLACEHOLDER}</div>`),
  },
];

/** Runs in the page. A board that lost its styles or its paint may still take moves. */
export function isBoardOnShow(element: Element): boolean {
  const canvas = element.shadowRoot.querySelector("canvas");
  const board = canvas.getBoundingClientRect();
  const square = element.shadowRoot.querySelector('[data-move="2,2"]').getBoundingClientRect();
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const isOverBoard = square.top > board.top && square.bottom <= board.bottom && square.width > 44;
  return isOverBoard && new Set(new Uint32Array(data.buffer)).size > 10;
}
