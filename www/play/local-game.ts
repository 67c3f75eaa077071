// One kept game being played on this device, by people, computers or both.

import type { Choice } from "#rust";
import { HUMAN, of } from "../games/players";
import { scoreLine } from "../games/story";
import { viewAfter } from "../host/views";
import {
  inSecondRound,
  isPlayed,
  type KeptGame,
  restarted,
  setUpPlies,
  withMoves,
} from "../library/kept-game";
import { visiting } from "../library/move-tree";
import { noteWin } from "../library/progress";
import { type Standing, standingOf } from "../library/standing";
import type { Mode, Stage } from "../stage/mode";
import type { Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { MoveRefused } from "../text/problems";
import { PendingTasks } from "../thinking/pending-tasks";
import { Advice } from "./advice";
import { takeComputerTurn, thinkAhead } from "./computer";
import { Ending } from "./ending";
import { type Stops, stops } from "./history";
import { localScene } from "./local-scene";
import { takeTip } from "./tips";

/** The events by which a window learns that the player may have come back to it. */
const RETURNS = ["focus", "visibilitychange"];

export class LocalGame implements Mode {
  readonly #stage: Stage;
  readonly #tasks: PendingTasks;
  #game: KeptGame;
  #standing: Standing;
  #stops: Stops;
  #advice: Advice;
  #tip: string | undefined;
  #ending: Ending | undefined;
  #isOnStage = false;

  constructor(stage: Stage, game: KeptGame) {
    this.#stage = stage;
    this.#tasks = new PendingTasks(stage);
    this.#advice = new Advice(stage, this.#tasks);
    this.#game = game;
    this.#standing = standingOf(game);
    this.#stops = this.#findStops();
  }

  get game(): KeptGame {
    return this.#game;
  }

  /** The level of the computer whose turn it is, if it is a computer's. */
  get #computer(): string | undefined {
    const { view, seats } = this.#standing;
    const seat = view.turn && of(seats, view.turn);
    return seat && seat !== HUMAN ? seat : undefined;
  }

  start(): void {
    this.#isOnStage = true;
    for (const type of RETURNS) addEventListener(type, this.#takeInOtherTabs);
    this.#show(this.#stage.library.resume(this.#game.id) ?? this.#game);
  }

  stop(): void {
    this.#isOnStage = false;
    for (const type of RETURNS) removeEventListener(type, this.#takeInOtherTabs);
    this.#tasks.cancel();
  }

  scene(): Scene {
    const scene = localScene(this.#stage, this, {
      standing: this.#standing,
      advice: this.#advice,
      ending: this.#ending,
      stops: this.#stops,
      isComputersTurn: this.#computer !== undefined,
    });
    return { ...scene, tip: this.#advice.status ? undefined : this.#tip };
  }

  play(move: string): void {
    if (this.#computer)
      throw new MoveRefused("wait for the computer to move", text.story.waitForComputer());
    this.#play(move);
  }

  /** The element's method. Unlike the button, it also takes back the moves that set the game up. */
  undo(): void {
    this.travel(stops(this.#game.moves, this.#standing.seats, 0).back, text.play.undone());
  }

  redo(): void {
    this.travel(stops(this.#game.moves, this.#standing.seats, 0).forward, text.play.redone());
  }

  restart(): void {
    this.#stage.routes.openGame(restarted(this.#game));
  }

  /** Without Settings there is no My games, and so no other way back to a game that was left. */
  leavingNotice(next: Mode): string | undefined {
    const isUnderWay = isPlayed(this.#game) && !this.#standing.isFinished;
    const isOutOfReach =
      this.#stage.settings.hide.includes("settings") && next instanceof LocalGame;
    return isUnderWay && isOutOfReach && next.game.id !== this.#game.id
      ? text.play.left()
      : undefined;
  }

  /** Moves the cursor to where `plies` moves are on the board. */
  travel(plies: number | undefined, announcement: string): void {
    if (plies === undefined) return;
    const game = this.#game;
    // Two computers would at once play again what was just taken back.
    this.change({
      ...withMoves(game, { ...game.moves, plies }),
      isPaused: !game.seats.includes(HUMAN),
    });
    this.announce(announcement);
  }

  playSecondRound(): void {
    this.change(inSecondRound(this.#game));
    this.announce();
  }

  hint(): void {
    const { view, people } = this.#standing;
    this.#advice.hint(view, people, this.#game.time);
  }

  /** Has the computer make one move, paused or not. */
  step(): void {
    const level = this.#computer;
    if (!level) return;
    this.#tasks.cancel();
    const { seed, time } = this.#game;
    const turn = { view: this.#standing.view, level, seed, time };
    takeComputerTurn(this.#tasks, turn, (move, choice) => this.#play(move, choice));
  }

  /** The one path that every change to the game takes: it is kept, and then shown. */
  change(changes: Partial<KeptGame>, choice?: Choice): void {
    this.#show(this.#stage.keep({ ...this.#game, ...changes }), choice);
  }

  /** Tells a screen reader how the game stands. */
  announce(opening?: string): void {
    const { view, people } = this.#standing;
    const { headline, status } = this.scene();
    this.#stage.announce(paragraph(opening, scoreLine(view.scores, people), headline, status));
  }

  readonly #takeInOtherTabs = (): void => {
    const latest = this.#stage.library.resume(this.#game.id);
    if (latest && latest !== this.#game) this.#show(latest);
  };

  #play(move: string, choice?: Choice): void {
    const { view, seats } = this.#standing;
    const { record } = viewAfter(view.record, move, seats.length);
    this.change(withMoves(this.#game, visiting(this.#game.moves, record)), choice);
    this.#offerTip();
    if (this.#standing.isFinished) noteWin(this.#game);
    this.#stage.moved(this.#standing.view);
  }

  #offerTip(): void {
    this.#tip = this.#game.task ? undefined : takeTip(this.#stage, this.#standing);
    if (!this.#tip) return;
    this.#stage.announce(this.#tip);
    this.#stage.redraw();
  }

  /** Calls off old plans, makes new ones, and redraws. */
  #show(game: KeptGame, choice?: Choice): void {
    this.#tasks.cancel();
    this.#advice = new Advice(this.#stage, this.#tasks, choice);
    this.#tip = undefined;
    this.#game = game;
    this.#standing = standingOf(game);
    this.#stops = this.#findStops();
    this.#ending =
      this.#standing.isFinished && !game.task
        ? new Ending(this.#stage, game, this.#tasks)
        : undefined;
    if (!this.#isOnStage) return;
    this.#plan();
    this.#stage.redraw();
  }

  #findStops(): Stops {
    const { view, seats } = this.#standing;
    return stops(this.#game.moves, seats, setUpPlies(this.#game, view.record));
  }

  #plan(): void {
    const { view, seats, people } = this.#standing;
    if (!view.turn && !this.#game.task) this.#advice.findPar(this.#game.start, people);
    else if (!view.turn || isHeld(this.#game)) return;
    else if (this.#computer) this.step();
    else if (seats.includes("solver")) thinkAhead(this.#tasks, view);
  }
}

/** A pause means nothing once a person has taken a seat. */
function isHeld({ isPaused, seats }: KeptGame): boolean {
  return Boolean(isPaused) && !seats.includes(HUMAN);
}
