// The HTML that a teacher takes away. The browser writes the tags, so every value is escaped.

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
    allowfullscreen: true,
  };
  const frame = h("iframe", attributes);
  // It shrinks to a small window, or to the box that Google Sites gives it, less a page's margins.
  // As a style attribute, this would be refused here by a policy without inline styles.
  frame.style.cssText =
    "display: block; border: 0; max-width: 100%; max-height: calc(100vh - 16px)";
  return frame.outerHTML;
}

/** A placeholder and not the element itself, which Moodle's editor would delete. */
export function scriptSnippet(settings: Settings): string {
  const data = Object.entries(settings).map(([name, value]) => [`data-${name}`, value]);
  const attributes = { id: freshId(), "data-gridplay": true, ...Object.fromEntries(data) };
  const placeholder = h("div", attributes, text.share.needsScripts());
  return `${h("script", { src: scriptAddress() }).outerHTML}\n${placeholder.outerHTML}`;
}

/** One file that plays offline: index.html, with these settings and the script that is running. */
export function wholePage(settings: Settings): string {
  const script = `<script>(${BUILT_SCRIPT})();</script>`;
  return withSettings(BUILT_SHELL, settings).replace("</body>", () => `${script}</body>`);
}

/** `page` is index.html or its shell. Its element comes before any script that names one. */
export function withSettings(page: string, settings: Settings): string {
  return page.replace("<grid-play>", () => openingTag({ id: freshId(), ...settings }));
}

/**
 * Games are kept under an id of this form alone. A page's path won't do: all of Moodle's Pages have
 * the same one, and a File's changes whenever its settings are saved.
 */
function freshId(): string {
  const digits = crypto.getRandomValues(new Uint32Array(12)).map((random) => random % 10);
  return `game-${digits.join("")}`;
}

function openingTag(settings: Settings): string {
  // A real <grid-play> would start a game.
  return h("p", settings)
    .outerHTML.replace("<p", "<grid-play")
    .replace(/<\/p>$/, "");
}
