// The top of the page: its name, and the way to the game.

import { text } from "../text";
import { h, svg } from "../ui/dom";

const GAME = "index.html";

export function header(): HTMLElement {
  const element = h("header", {}, h("h1", {}, logo(), text.teach.title()));
  isGameBeside().then((isBeside) => {
    if (isBeside) element.append(h("a", { href: GAME }, text.teach.play()));
  });
  return element;
}

function logo(): SVGElement {
  return svg(
    "svg",
    { viewBox: "0 0 8 8", "aria-hidden": "true" },
    svg("path", { class: "p1", d: "M1 7V1h6" }),
    svg("path", { class: "p2", d: "M7 4v3H4" }),
  );
}

/** This page may have been saved or uploaded by itself. */
async function isGameBeside(): Promise<boolean> {
  // A file can't look at its neighbours, but the folder that it was built in has the game too.
  if (location.protocol === "file:") return location.pathname.endsWith("/dist/teach.html");
  const reply = await fetch(GAME, { method: "HEAD" }).catch(() => undefined);
  return reply?.ok ?? false;
}
