// The game itself, in a dialog over the teacher's page.

import { forget, storedKeys } from "../host/storage";
import { text } from "../text";
import { button, h } from "../ui/dom";

/** Neither works here: they would give out this page, and not the player's. */
export const HIDDEN_IN_THIS_PAGE = "share,online";

const ID = "teachers-view";

export function showGame(title: string, settings: Record<string, string>): void {
  // Each time it is as someone would see it who has never played here.
  for (const key of storedKeys("")) if (key.includes(`#${ID}`)) forget(key);
  const game = h("grid-play", {
    id: ID,
    hide: `${HIDDEN_IN_THIS_PAGE},settings,lessons,new`,
    ...settings,
  });
  const dialog = h(
    "dialog",
    { class: "game", "aria-label": title },
    h(
      "div",
      {},
      h("b", {}, title),
      button(text.ui.close(), () => dialog.close()),
    ),
    game,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
