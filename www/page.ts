// The entry point of index.html: one element that fills the window and follows the link.

import "./define";
import { FIRST_GAME } from "./games";
import { ownAddress, readAddress } from "./host/address";
import { linkToThisPage } from "./host/links";
import { claimTab, ownsTab } from "./host/tab";
import { offerInstallation } from "./install/offer";
import { SETTING_NAMES } from "./stage/settings";
import { text } from "./text";
import { h } from "./ui/dom";

const element = document.querySelector("grid-play");
if (element) {
  linkToThisPage();
  claimTab();
  if (ownsTab()) offerInstallation();
  // Set from here, not in a style element, which a host's security policy may forbid.
  document.body.style.margin = "0";
  element.style.height = "100dvh";

  // The heading is for screen readers: on the screen, the board says it all.
  const heading = h("h1", {}, text.screen.title());
  heading.style.cssText = "position: absolute; margin: 0; font-size: 1px; clip-path: inset(50%)";
  element.before(heading);

  // A downloaded page has its settings as attributes, which a link may still override.
  const defaults = new Map(SETTING_NAMES.map((name) => [name, element.getAttribute(name)]));
  // Every link names a game, because setting that attribute is what opens one.
  defaults.set("game", defaults.get("game") ?? FIRST_GAME);
  ownAddress(defaults);

  const followLink = (): void => {
    const link = readAddress();
    for (const [name, fallback] of defaults) {
      const value = link.get(name) ?? fallback;
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  };
  followLink();
  addEventListener("hashchange", followLink);
}
