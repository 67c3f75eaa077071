// Which games one link had open: the last under each of the games' tabs, and a lesson on screen.
// A browser tab remembers its own, so that a reload never brings up another tab's game.

import type { Kind } from "#rust";
import { GAMES } from "../games";
import { recall, recallInTab, remember, rememberInTab } from "../host/storage";
import { isPlayed, isWorthKeeping, type KeptGame, kindOf } from "./kept-game";
import type { Library } from "./library";

export class RecentGames {
  readonly #library: Library;
  readonly #key: string;
  readonly #lessonKey: string;

  /** `link` stands for the settings that the element was opened with, besides its `lesson` or `tasks`. */
  constructor(library: Library, link: string, lesson: string | null = null) {
    this.#library = library;
    this.#key = `recent ${JSON.stringify(library.scope)} ${link}`;
    this.#lessonKey = `${this.#key} ${JSON.stringify(lesson)}`;
  }

  /** The last game, or the last under the tab of `kind`. */
  game(kind?: Kind): KeptGame | undefined {
    return this.#games().find((game) => !kind || tabOf(game) === GAMES[kind].tab);
  }

  /** The lesson or task that was on screen when this browser tab was reloaded. */
  interruptedLesson(): KeptGame | undefined {
    const id = recallInTab(this.#lessonKey);
    return id ? this.#library.find(id) : undefined;
  }

  /** Why the game that was open last can't be opened again. */
  get problem(): string | undefined {
    const [last] = this.#ids();
    return last && this.#library.problemWith(last);
  }

  /** Notes that `game` is on screen. A board that it displaces is dropped if nobody moved on it. */
  note(game: KeptGame): void {
    const isLesson = game.lesson ?? game.task;
    const left = this.interruptedLesson();
    if (left?.task && left.id !== game.id && !isPlayed(left)) this.#library.delete(left.id);
    rememberInTab(this.#lessonKey, isLesson ? game.id : "");
    if (isLesson) return;
    const others = this.#games().filter(({ id }) => id !== game.id);
    const displaced = others.find((other) => tabOf(other) === tabOf(game));
    if (displaced && !isWorthKeeping(displaced)) this.#library.delete(displaced.id);
    const ids = [game, ...others.filter((other) => other !== displaced)].map(({ id }) => id);
    rememberInTab(this.#key, ids.join("\n"));
    remember(this.#key, ids.join("\n"));
  }

  #ids(): string[] {
    return (recallInTab(this.#key) ?? recall(this.#key))?.split("\n") ?? [];
  }

  #games(): KeptGame[] {
    return this.#ids().flatMap((id) => this.#library.find(id) ?? []);
  }
}

function tabOf(game: KeptGame): Kind {
  return GAMES[kindOf(game)].tab;
}
