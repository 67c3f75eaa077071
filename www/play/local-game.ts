// A game on this device: two people, a person and the computer, or two computers.

import { type Choice, Session, type View, viewOf } from "#rust";
import { HUMAN, of } from "../games/players";
import { scoreLine } from "../games/story";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { PendingTasks } from "../thinking/pending-tasks";
import { Advice } from "./advice";
import { takeComputerTurn, thinkAhead } from "./computer";
import { localScene } from "./local-scene";
import type { SaveSlot } from "./saved";
import { seating } from "./seating";
import { type Game, isUnderWay, restarted, type Table } from "./table";

/** The events by which a window learns that the player may have come back to it. */
const RETURNS = ["focus", "visibilitychange"];

export class LocalGame implements Mode {
  readonly #stage: Stage;
  readonly #slot: SaveSlot | undefined;
  readonly #tasks: PendingTasks;
  #table: Table;
  #session: Session;
  #view: View;
  #advice: Advice;
  #isOnStage = false;
  #isPaused = false;

  /** Without a `slot`, nothing is saved. */
  constructor(stage: Stage, table: Table, slot?: SaveSlot) {
    this.#stage = stage;
    this.#slot = slot;
    this.#tasks = new PendingTasks(stage);
    this.#advice = new Advice(stage, this.#tasks);
    this.#table = table;
    this.#session = sessionAt(table);
    this.#view = viewOf(table.game.record);
  }

  get table(): Table {
    return this.#table;
  }

  /** The level of the computer whose turn it is, if it is a computer's. */
  get #computer(): string | undefined {
    const seat = this.#view.turn && of(seating(this.#table).seats, this.#view.turn);
    return seat && seat !== HUMAN ? seat : undefined;
  }

  start(): void {
    this.#catchUp();
    this.#isOnStage = true;
    for (const type of RETURNS) addEventListener(type, this.#catchUp);
    this.#update();
  }

  stop(): void {
    this.#isOnStage = false;
    for (const type of RETURNS) removeEventListener(type, this.#catchUp);
    this.#tasks.cancel();
  }

  scene(): Scene {
    return localScene(this.#stage, this, {
      view: this.#view,
      advice: this.#advice,
      isComputersTurn: this.#computer !== undefined,
      isPaused: this.#isPaused,
      canUndo: this.#session.canUndo(),
      canRedo: this.#session.canRedo(),
    });
  }

  play(move: string): void {
    if (this.#computer) throw new Error(text.story.waitForComputer());
    this.#play(move);
  }

  undo(): void {
    if (this.#session.canUndo()) this.#travel(text.play.undone(), () => this.#session.undo());
  }

  redo(): void {
    if (this.#session.canRedo()) this.#travel(text.play.redone(), () => this.#session.redo());
  }

  restart(): void {
    this.change({ game: restarted(this.#table.game) });
  }

  /** Changes the players, the game or both. */
  change(changes: Partial<Table>): void {
    const before = this.#table.game;
    this.#table = { ...this.#table, ...changes };
    this.#session.free();
    this.#session = sessionAt(this.#table);
    this.#isPaused = false;
    this.#update();
    if (changes.game && changes.game !== before) this.#announce("");
  }

  /** Puts another game on the board, and offers the way back to one that was not finished. */
  replace(game: Game): void {
    const before = this.#table;
    const wasUnderWay = this.#view.turn && isUnderWay(before.game);
    this.change({ game });
    if (!wasUnderWay) return;
    this.#stage.offer(text.play.isNew(), {
      label: text.play.backToLast(),
      run: () => this.change(before),
    });
  }

  hint(): void {
    this.#advice.hint(this.#view, seating(this.#table).people, this.#table.time);
  }

  /** Holds two computers, or lets them go on. */
  togglePause(): void {
    this.#isPaused = !this.#isPaused;
    this.#update();
  }

  /** Has the computer make one move, paused or not. */
  step(): void {
    const level = this.#computer;
    if (!level) return;
    this.#tasks.cancel();
    const { game, time } = this.#table;
    const turn = { session: this.#session, view: this.#view, level, seed: game.seed, time };
    takeComputerTurn(this.#tasks, turn, (move, choice) => this.#play(move, choice));
  }

  /** Takes in the moves made in another tab, which the next save here would overwrite. */
  readonly #catchUp = (): void => {
    const ahead = this.#slot?.aheadOf(this.#table.game);
    if (ahead) this.change(ahead);
  };

  #play(move: string, choice?: Choice): void {
    this.#session.play(move);
    this.#update(choice);
    this.#stage.moved(this.#view);
  }

  #travel(announcement: string, go: () => void): void {
    go();
    // Two computers would at once play again what was just taken back.
    this.#isPaused = !this.#table.seats.includes(HUMAN);
    this.#update();
    this.#announce(announcement);
  }

  /** The one path that every change takes: call off old plans, save, make new ones, redraw. */
  #update(choice?: Choice): void {
    this.#tasks.cancel();
    this.#advice = new Advice(this.#stage, this.#tasks, choice);
    this.#view = viewOf(this.#session.record());
    this.#table = { ...this.#table, game: { ...this.#table.game, record: this.#view.record } };
    this.#slot?.save(this.#table);
    if (!this.#isOnStage) return;
    this.#plan();
    this.#stage.redraw();
  }

  #plan(): void {
    const table = this.#table;
    if (!this.#view.turn) this.#advice.findPar(table.game.opening, seating(table).people);
    else if (this.#isPaused) return;
    else if (this.#computer) this.step();
    else if (table.seats.includes("solver")) thinkAhead(this.#tasks, this.#view);
  }

  #announce(opening: string): void {
    const { headline, status } = this.scene();
    this.#stage.announce(
      paragraph(
        opening,
        scoreLine(this.#view.scores, seating(this.#table).people),
        headline,
        status,
      ),
    );
  }
}

function sessionAt(table: Table): Session {
  return new Session(table.game.record, ...seating(table).seats);
}
