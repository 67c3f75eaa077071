// The parts of the screen, put together. It shows a scene and passes on what the person does.

import { Board } from "../board/board";
import { lastMove, legalMoveList, scoreLine } from "../games/story";
import type { Action, Scene } from "../stage/scene";
import type { Settings } from "../stage/settings";
import { LANGUAGE, text } from "../text";
import { reason } from "../text/problems";
import { ActionBar } from "../ui/action-bar";
import { Dialogs } from "../ui/dialogs";
import { h, hasFocus, setAttributes, setChild, setText } from "../ui/dom";
import { Notices } from "../ui/notices";
import { watchFocus } from "./focus";
import { watchLayout } from "./layout";
import { MoveEntry } from "./move-entry";
import { Scoreboard } from "./scoreboard";

export interface Input {
  /** Throws the reason if the move can't be played. */
  play(move: string): void;
  /** Returns whether the key was used. */
  press(key: string): boolean;
}

export interface Header {
  tabs: Action[];
  menu: Action[];
}

/** A quick opponent's reply must not wipe out a move that is still being read. */
const ANNOUNCEMENTS_KEPT = 4;

export class Screen {
  readonly notices = new Notices();
  readonly entry = new MoveEntry(
    (move) => this.#attempt(move),
    () => this.#showBoard(),
  );
  readonly dialogs: Dialogs;

  readonly #input: Input;
  readonly #tabs = new ActionBar("tabs");
  readonly #menu = new ActionBar("menu");
  readonly #actions = new ActionBar("actions");
  readonly #scoreboard = new Scoreboard();
  readonly #board = new Board((move) => this.#attempt(move));
  readonly #headline = h("p", { class: "headline" });
  readonly #status = h("p", { class: "status" });
  readonly #aside = h("p", { class: "aside" });
  readonly #nextSteps = new ActionBar("next-steps");
  readonly #report = h(
    "div",
    { class: "report" },
    this.#headline,
    this.#status,
    this.#aside,
    this.#nextSteps.element,
  );
  readonly #panel = h("div", { class: "panel" });
  readonly #appendix = h("div", { class: "panel" });
  readonly #live = h("div", { class: "unseen", "aria-live": "polite" });
  readonly #app: HTMLElement;
  #scene: Scene | undefined;

  constructor(root: ShadowRoot, input: Input) {
    this.#input = input;
    const layout = h(
      "div",
      { class: "layout" },
      h("div", { class: "top" }, this.#tabs.element, this.#menu.element),
      this.#scoreboard.element,
      this.#board.element,
      h(
        "div",
        { class: "side" },
        this.notices.element,
        this.#report,
        this.entry.element,
        this.#panel,
        this.#actions.element,
        this.#appendix,
      ),
    );
    this.dialogs = new Dialogs(layout);
    this.#app = h(
      "div",
      { class: "app", lang: LANGUAGE },
      layout,
      this.dialogs.element,
      this.#live,
    );
    this.#app.addEventListener("keydown", (event) => this.#onKey(event));
    root.replaceChildren(this.#app);
  }

  /** Follows the element's size and focus until `signal` aborts. */
  connect(signal: AbortSignal): void {
    watchLayout(this.#app, signal);
    watchFocus(this.#app, () => this.refocus(), signal);
    this.#board.connect(signal);
  }

  show(scene: Scene, settings: Settings, top: Header): void {
    const shown = (actions: Action[]): Action[] =>
      actions.filter(({ feature }) => !feature || !settings.hide.includes(feature));
    const { board } = scene;
    this.#scene = scene;
    setAttributes(this.#app, {
      "data-theme": settings.theme,
      "data-empty": !board,
      "data-panel": (scene.panel ?? scene.appendix) !== undefined,
    });
    this.#tabs.show(shown(top.tabs));
    this.#menu.show(shown(top.menu));
    if (board) this.#scoreboard.show(board, scene.headline !== undefined);
    setAttributes(this.#report, {
      class: `report p${board?.result?.winner}`,
      "data-ended": scene.headline !== undefined,
      "data-refused": scene.isTrouble,
    });
    setText(this.#headline, scene.headline ?? "");
    setText(this.#status, scene.status);
    setText(this.#aside, scene.aside ?? "");
    if (board) this.entry.show(board.view);
    setChild(this.#panel, scene.panel);
    setChild(this.#appendix, scene.appendix);
    this.#nextSteps.show(shown(scene.nextSteps ?? []));
    this.#actions.show(shown(scene.actions));
    this.#showBoard();
  }

  announce(message: string): void {
    this.#live.append(h("p", {}, message));
    if (this.#live.childElementCount > ANNOUNCEMENTS_KEPT) this.#live.firstChild?.remove();
  }

  /** Puts the focus on the board, or on the scene’s appendix, which is what the person came for. */
  refocus(): void {
    const stop = this.#appendix.querySelector<HTMLElement>('[tabindex="0"]');
    if (stop) stop.focus({ preventScroll: true });
    else this.#board.focus();
  }

  #showBoard(): void {
    if (!this.#scene?.board) return;
    this.#board.show(this.#scene.board, this.entry.isShown);
    this.#app.style.setProperty("--aspect", String(this.#board.aspect));
  }

  #attempt(move: string): boolean {
    try {
      this.#input.play(move);
      return true;
    } catch (error) {
      const why = reason(error);
      setText(this.#status, why);
      setAttributes(this.#report, { "data-refused": true });
      this.announce(why);
      return false;
    }
  }

  #onKey(event: KeyboardEvent): void {
    const isTyping =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    if (event.key === "Escape" && hasFocus(this.entry.element)) this.#board.focus();
    // A host that listens for keys on its whole page must not act on what is typed here.
    if (isTyping && event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
    if (isTyping || this.dialogs.isOpen || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOnBoard = hasFocus(this.#board.element);
    const used = (isOnBoard && this.#pressOnBoard(event.key)) || this.#input.press(event.key);
    if (!used) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #pressOnBoard(key: string): boolean {
    if (!this.#scene?.board) return false;
    const { view, people } = this.#scene.board;
    const commands: Record<string, () => void> = {
      s: () => this.announce(scoreLine(view.scores, people)),
      l: () => this.announce(lastMove(view, people, true) || text.screen.noMoveYet()),
      m: () => this.announce(legalMoveList(view)),
      t: () => this.entry.focus(),
    };
    const command = commands[key.toLowerCase()];
    command?.();
    return command !== undefined || this.#board.press(key);
  }
}
