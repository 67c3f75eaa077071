// The mode in which the board is changed by hand, and not by playing.

import type { View } from "#rust";
import { numbered } from "../../games/players";
import { changeAddress } from "../../host/address";
import type { Mode, Stage } from "../../stage/mode";
import type { Scene } from "../../stage/scene";
import { text } from "../../text";
import { MoveRefused } from "../../text/problems";
import type { Draft } from "./draft";
import { Panel } from "./panel";
import { usesOf } from "./uses";

export class SetUp implements Mode {
  readonly origin: Mode;
  readonly #stage: Stage;
  /** Where Cancel leads. */
  readonly #before: Mode;
  readonly #draft: Draft;
  readonly #panel: Panel;
  #lastProblem: string | undefined;

  constructor(stage: Stage, draft: Draft) {
    this.origin = stage.mode.origin ?? stage.mode;
    this.#stage = stage;
    this.#before = stage.mode;
    this.#draft = draft;
    this.#panel = new Panel(draft, () => this.#show());
  }

  start(): void {
    this.#nameInAddress("set-up");
    this.#show();
    this.#stage.announce(this.#draft.editor.instructions());
  }

  stop(): void {
    this.#draft.forget();
    // A reload must show what was done with the position, and not begin the link's set-up again.
    this.#nameInAddress(null);
  }

  scene(): Scene {
    const { view, editor, problem } = this.#draft;
    const obstacle = problem ?? (view.turn ? undefined : text.setUp.noMove());
    return {
      board: {
        view,
        people: [numbered(1), numbered(2)],
        playable: true,
        marks: { coordinates: true, removable: takenIn(view) },
      },
      status: obstacle ?? editor.instructions(),
      isTrouble: obstacle !== undefined,
      panel: this.#panel.element,
      actions: [
        ...usesOf(this.#stage, view).map((use) => ({ ...use, disabled: obstacle !== undefined })),
        { label: text.setUp.cancel(), run: () => this.#stage.enter(this.#before) },
      ],
    };
  }

  play(spot: string): void {
    const draft = this.#draft;
    const { view, editor, problem } = draft;
    if (problem) throw new MoveRefused("what was typed is not a board", problem);
    draft.change(editor.tapped(view, spot));
    this.#show();
    const isFreed = takenIn(draft.view).length < takenIn(view).length;
    this.#stage.announce(isFreed ? editor.freed() : editor.taken());
  }

  undo(): void {
    this.#draft.undo();
    this.#show();
  }

  /** A position is kept only once it is put to use. */
  leavingNotice(): string | undefined {
    const { view, canUndo } = this.#draft;
    const isKept = this.#stage.library.list().some(({ start }) => start === view.record);
    return canUndo && !isKept ? text.setUp.left() : undefined;
  }

  #nameInAddress(view: string | null): void {
    if (this.#stage.settings.view === "set-up") changeAddress({ view });
  }

  #show(): void {
    const { problem } = this.#draft;
    this.#draft.remember();
    this.#panel.show();
    this.#stage.redraw();
    if (problem && problem !== this.#lastProblem) this.#stage.announce(problem);
    this.#lastProblem = problem;
  }
}

function takenIn({ spots }: View): string[] {
  return spots.filter(({ isGiven, owner }) => isGiven || owner).map(({ name }) => name);
}
