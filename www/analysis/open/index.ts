// Open: a game from pasted text or a file.
//   found-games    text becomes games, by the readers in Rust
//   game-list      the choice among several

import type { KeptGame } from "../../library/kept-game";
import type { Stage } from "../../stage/mode";
import { text } from "../../text";
import { reason } from "../../text/problems";
import { button, h } from "../../ui/dom";
import { field, row } from "../../ui/fields";
import { fileButton, takeDroppedFiles } from "../../ui/files";
import { type Found, findGames, gameOf, textOf } from "./found-games";
import { gameList } from "./game-list";

/** The last choice of games stays, so that the next of a tournament's needs no file again. */
const lastFound = new WeakMap<Stage, Found[]>();

export function showOpenDialog(stage: Stage): void {
  const words = text.open;
  const pasted = h("textarea", { rows: 3, dir: "ltr", autocapitalize: "off", spellcheck: "false" });
  const outcome = h("div", { class: "column found" });
  const open = (game: KeptGame): void => stage.routes.study(game);
  const last = lastFound.get(stage);
  if (last) outcome.append(...gameList(last, open));
  let reading = new AbortController();

  const read = async (source: () => string | Promise<string>): Promise<void> => {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    outcome.replaceChildren(h("p", { role: "status" }, words.reading()));
    try {
      const games = await findGames(await source(), signal);
      if (games.length === 1) open(gameOf(games[0]));
      else {
        lastFound.set(stage, games);
        outcome.replaceChildren(...gameList(games, open));
        outcome.querySelector("input")?.focus();
      }
    } catch (error) {
      const refusal = h("p", { class: "refusal", role: "alert" }, reason(error));
      if (!signal.aborted) outcome.replaceChildren(refusal);
    }
  };
  const readFiles = (files: File[]): void => void (files.length > 0 && read(() => textOf(files)));

  const sources = h(
    "div",
    { class: "column open" },
    field(words.paste(), pasted),
    row(
      button(words.confirm(), () => read(() => pasted.value), { class: "primary" }),
      fileButton(words.choose(), false, readFiles),
    ),
    h("p", { class: "small" }, words.files()),
  );
  stage.open({
    title: words.title(),
    body: [sources, outcome],
    holdsWork: true,
    onClose: () => reading.abort(),
  });
  takeDroppedFiles(sources.closest<HTMLElement>(".dialog") ?? sources, sources, readFiles);
}
