// "My games": every game that was played here, to resume, review or delete.

import { GAMES } from "../games";
import { scoreLine } from "../games/story";
import { firstRound, type KeptGame, nextGame } from "../library/kept-game";
import { type Standing, standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import { paragraph, text } from "../text";
import type { Dialog } from "../ui/dialogs";
import { button, h } from "../ui/dom";
import { pagedGames } from "../widgets/paged-games";
import { thumbnail } from "../widgets/thumbnail";
import { reviewActions } from "./review-rule";

export function myGamesDialog(stage: Stage): Dialog {
  const words = text.play.myGames;
  // Where a platform knows the student, a try at a task may be that of the last one at this computer.
  const games = stage.library.list().filter(({ task }) => !(task && stage.settings.report));
  const remove = (game: KeptGame): KeptGame => {
    const latest = stage.library.find(game.id) ?? game;
    if (stage.mode.game?.id === game.id) {
      if (game.task) stage.mode.restart?.();
      else if (game.lesson) stage.routes.localGame();
      else stage.routes.openGame(nextGame(game));
      stage.open(dialog);
    }
    stage.library.delete(game.id);
    return latest;
  };
  const open = button(text.open.open(), () => stage.routes.chooseGameToOpen());
  const dialog: Dialog = {
    title: words.title(),
    body:
      games.length > 0 ? pagedGames(games, (game) => item(stage, game, remove)) : [words.none()],
    footer: stage.settings.hide.includes("new") ? [] : [open],
  };
  return dialog;
}

/** A deleted game keeps its place while the list is open, with a way to bring it back. */
function item(stage: Stage, game: KeptGame, remove: (game: KeptGame) => KeptGame): HTMLElement {
  const words = text.play.myGames;
  const element = h("li");
  const onDelete = (): void => {
    const deleted = remove(game);
    const restore = button(words.restore(), () => {
      stage.library.save(deleted);
      element.replaceChildren(...contents(stage, deleted, onDelete));
      element.querySelector("button")?.focus();
    });
    element.replaceChildren(h("p", { role: "status" }, words.deleted()), restore);
    restore.focus();
  };
  element.append(...contents(stage, game, onDelete));
  return element;
}

function contents(stage: Stage, game: KeptGame, onDelete: () => void): HTMLElement[] {
  const words = text.play.myGames;
  const standing = standingOf(game);
  const first = firstRound(game);
  const actions = [
    ...(game.room && standing.isFinished
      ? []
      : [
          {
            label: standing.isFinished ? words.open() : words.resume(),
            run: () => stage.routes.openGame(stage.library.find(game.id) ?? game),
          },
        ]),
    ...(first ? reviewActions(stage, first, words.reviewFirstRound()) : []),
    ...reviewActions(stage, game),
    // The room on screen would only keep it again.
    ...(game.room && stage.mode.game?.id === game.id
      ? []
      : [{ label: words.delete(), run: onDelete }]),
  ];
  const name = title(game, standing);
  return [
    thumbnail(standing.view, {}, standing.people),
    h(
      "div",
      { class: "column", role: "group", "aria-label": name },
      h(
        "p",
        {},
        h("b", {}, name),
        " ",
        h("span", { class: "small" }, words.date({ date: new Date(game.playedAt) })),
      ),
      h("p", { class: "small" }, summary(standing)),
      h("div", { class: "row" }, ...actions.map(({ label, run }) => button(label, run))),
    ),
  ];
}

function title({ lesson, room, earlierRounds }: KeptGame, { view }: Standing): string {
  const words = text.play.myGames;
  const board = { game: GAMES[view.kind].title(), width: view.width, height: view.height };
  if (lesson) return words.puzzle(board);
  if (room) return words.room({ ...board, code: room.code });
  return earlierRounds ? words.match(board) : words.game(board);
}

function summary({ view, people, totals, result }: Standing): string {
  return paragraph(result?.sentence, scoreLine(totals ?? view.scores, people));
}
