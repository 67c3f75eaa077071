// The HTML that a teacher takes away. The browser writes the tags, so every value is escaped.

import { freshSeed } from "#rust";
import { scriptAddress } from "../host/links";
import { text } from "../text";
import { h } from "../ui/dom";

type Settings = Record<string, string>;

export function frameSnippet(link: string): string {
  const attributes = {
    src: link,
    title: "Gridplay",
    width: 600,
    height: 720,
    allow: "clipboard-write",
  };
  // As a style attribute, this would be refused here by a policy without inline styles.
  const frame = h("iframe", attributes);
  frame.style.cssText = "border: 0; max-width: 100%";
  return frame.outerHTML;
}

export function scriptSnippet(settings: Settings): string {
  // A game is saved under the page's path and this id, and all of Moodle's pages have one path.
  const tag = openingTag({ id: `game-${freshSeed().slice(-6)}`, ...settings });
  return `${h("script", { src: scriptAddress() }).outerHTML}\n${tag}${text.share.needsScripts()}</grid-play>`;
}

/** One file that plays offline: index.html, with these settings and the script that is running. */
export function wholePage(settings: Settings): string {
  const script = `<script>(${BUILT_SCRIPT})();</script>`;
  return BUILT_SHELL.replace("<grid-play>", () => openingTag(settings)).replace(
    "</body>",
    () => `${script}</body>`,
  );
}

function openingTag(settings: Settings): string {
  // A real <grid-play> would start a game.
  return h("p", settings)
    .outerHTML.replace("<p", "<grid-play")
    .replace(/<\/p>$/, "");
}
