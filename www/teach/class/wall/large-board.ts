// One board, as large as the projector, and the way to its review.

import { GAMES } from "../../../games";
import { viewOf } from "../../../host/views";
import { text } from "../../../text";
import { button, h, setAttributes, setText } from "../../../ui/dom";
import { showGame } from "../../game-dialog";
import { confirmFirst, openModal } from "../modal";
import { rebuilt } from "../parts";
import { type Board, seatingIn } from "./board";
import { boardPicture } from "./picture";

type Reviewed = Pick<Board, "games" | "names">;

/** It is drawn from the wall's own news, so it needs no connection of its own. */
export class LargeBoard {
  #boards: Board[] = [];
  #isLive = true;
  #draw: (() => void) | undefined;

  show(boards: Board[], isLive: boolean): void {
    this.#isLive = isLive;
    this.#boards = boards;
    this.#draw?.();
  }

  open(firstRoom: string): void {
    const words = text.teachClass.large;
    let room = firstRoom;
    const index = (): number => this.#boards.findIndex((board) => board.room === room);
    const step = (by: number): void => {
      room = this.#boards.at((index() + by) % this.#boards.length)?.room ?? room;
      draw();
    };
    const picture = boardPicture(h("div", { class: "large-picture" }));
    const reviews = rebuilt(h("div", { class: "row" }), (board: Reviewed) =>
      reviewButtons(board, () => this.#boards.some(({ result }) => !result)),
    );
    // The dialog covers the screen's own warning.
    const trouble = h("p", { class: "problem", role: "status" });
    const dialog = openModal(
      words.title(),
      [picture.element],
      [
        button(words.previous(), () => step(-1)),
        button(words.next(), () => step(1), { class: "apart" }),
        trouble,
        reviews.element,
      ],
    );
    const draw = (): void => {
      const board = this.#boards[index()];
      if (!board) {
        // The next round has started.
        dialog.close();
        return;
      }
      picture.show(board);
      setText(trouble, this.#isLive ? "" : text.teachClass.screen.offline());
      reviews.show({ games: board.result ? board.games : [], names: board.names });
    };
    setAttributes(dialog, { class: "dialog large-board" });
    dialog.addEventListener("close", () => {
      if (this.#draw === draw) this.#draw = undefined;
    });
    this.#draw = draw;
    draw();
  }
}

/** Only finished `games`: a review on the projector would show the pupils their best moves. */
function reviewButtons({ games, names }: Reviewed, areOthersPlaying: () => boolean): HTMLElement[] {
  const words = text.teachClass.large;
  if (games.length === 0) return [h("p", { class: "small" }, words.reviewLater())];
  return games.map((game, index) => {
    const [first, second] = seatingIn(index);
    // The names stay out of the game's settings, which the browser would keep after the class.
    const title = words.players({ first: names[first], second: names[second] });
    const review = (): void =>
      showGame(title, { game, p1: "human", p2: "human", view: "analysis" });
    const reviewOrAsk = (): void => {
      // The fair matches of a round are all played on one board.
      if (GAMES[viewOf(game).kind].needsFairMatch && areOthersPlaying())
        confirmFirst(words.reviewQuestion(), words.reviewWarning(), words.reviewAnyway(), review);
      else review();
    };
    const label = games.length > 1 ? words.reviewGame({ number: index + 1 }) : words.review();
    return button(label, reviewOrAsk, { class: "primary" });
  });
}
