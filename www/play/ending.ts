// The end of a game on this device: what it means for the player, and which game it offers next.

import { GAMES } from "../games";
import { levelName, levelOf, seatAt } from "../games/ladder";
import { HUMAN, of } from "../games/players";
import { isTooEarly } from "../games/story";
import { viewOf } from "../host/views";
import { type KeptGame, kindOf, nextGame, restarted, setUpPlies } from "../library/kept-game";
import {
  computerOpponent,
  countsForLadder,
  lossesInARow,
  outcomeForPerson,
  tally,
} from "../library/progress";
import { standingOf } from "../library/standing";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { fixedStart } from "../stage/settings";
import { text } from "../text";
import type { PendingTasks } from "../thinking/pending-tasks";
import { againstLevel, gameFrom, planAfter } from "./new-game/plan";

/** After this many losses in a row, something easier is offered. */
const RUN_OF_LOSSES = 2;
const SECONDS_A_MOVE = 0.2;

export class Ending {
  remark: string | undefined;
  /** The one that is most worth taking comes first. */
  readonly #suggestions: Action[] = [];
  /** It is found late, and goes above the other buttons, which stay still. */
  #lesson: Action | undefined;
  readonly #stage: Stage;
  readonly #game: KeptGame;

  constructor(stage: Stage, game: KeptGame, tasks: PendingTasks) {
    this.#stage = stage;
    this.#game = game;
    const opponent = computerOpponent(game);
    const outcome = opponent && outcomeForPerson(game);
    const { hide } = stage.settings;
    // A teacher who hides either of these has chosen the opponent.
    const level =
      hide.includes("settings") || hide.includes("new") ? undefined : levelOf(opponent ?? "");
    if (!opponent) this.#countWins();
    else if (outcome === "won" && level !== undefined && (level > 0 || opponent === "random"))
      this.#climb(level);
    else if (outcome === "lost" && lossesInARow(stage.library, game) >= RUN_OF_LOSSES) {
      if (level) this.#suggestLevel(level - 1, text.ladder.easier);
      if (!hide.includes("lessons") && !hide.includes("review")) this.#findLesson(tasks);
    }
  }

  get nextSteps(): Action[] {
    const { routes, settings } = this.#stage;
    const next = nextGame(this.#game);
    const again = { label: text.play.playAgain(), run: () => routes.openGame(next) };
    const sameBoard = {
      label: text.play.sameBoard(),
      run: () => routes.openGame(restarted(this.#game)),
    };
    const isSetBoard = fixedStart(settings) === this.#game.start || settings.hide.includes("new");
    const hasOtherBoards = next.start !== this.#game.start && this.#suggestions.length === 0;
    const repeats = isSetBoard ? [sameBoard] : hasOtherBoards ? [again, sameBoard] : [again];
    const steps = [...this.#suggestions, ...repeats].map((step, place) => ({
      ...step,
      primary: place === 0,
    }));
    return this.#lesson ? [{ ...this.#lesson, look: "late" }, ...steps] : steps;
  }

  #countWins(): void {
    const wins = tally(this.#stage.library, this.#game);
    const [first = "", second = ""] = this.#game.names ?? [];
    this.remark = wins && text.ladder.tally({ first, one: wins[0], second, two: wins[1] });
  }

  /** `random`, the opponent of a first visit, is level 0. */
  #climb(level: number): void {
    const game = this.#game;
    const { beaten, champion, needsMatch, play, playMatch } = text.ladder;
    if (level > 0 && GAMES[kindOf(game)].needsFairMatch && !game.earlierRounds) {
      this.remark = needsMatch();
      this.#suggestLevel(level, playMatch);
      return;
    }
    if (level > 0 && countsForLadder(game))
      this.remark = seatAt(level + 1) ? beaten({ level }) : champion();
    this.#suggestLevel(level + 1, play);
  }

  #suggestLevel(level: number, label: (values: { name: string }) => string): void {
    const seat = seatAt(level);
    if (!seat) return;
    const run = (): void =>
      this.#stage.routes.openGame(gameFrom(againstLevel(planAfter(this.#game), seat)));
    this.#suggestions.push({ label: label({ name: levelName(level) }), run });
  }

  /** Looks for the mistake that decided the game, from the end backwards. */
  #findLesson(tasks: PendingTasks): void {
    const { view, seats } = standingOf(this.#game);
    const job = { kind: "review", record: view.record, seconds: SECONDS_A_MOVE } as const;
    let isFound = false;
    tasks.follow(job, "idle", ({ decisive, positions, moves }) => {
      if (isFound || decisive === null || decisive < setUpPlies(this.#game, view.record)) return;
      if (!moves[decisive]?.exact && isTooEarly(view, decisive)) return;
      const [mistake, better] = [view.plies[decisive], positions[decisive]?.best];
      if (!mistake || !better || of(seats, mistake.player) !== HUMAN) return;
      isFound = true;
      const topic = GAMES[view.kind].topicOfMistake(
        viewOf(view.record, decisive),
        mistake.move,
        better,
      );
      this.remark = text.ladder.lessonHelps({ number: decisive + 1 });
      this.#lesson = { label: text.ladder.lesson(), run: () => this.#stage.routes.lessonOn(topic) };
      this.#stage.redraw();
    });
  }
}
