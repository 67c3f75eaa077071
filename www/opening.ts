// Which game an element's settings stand for: the one that they had open last, or else a new one.

import { freshSeed, type Kind, nextSeed } from "#rust";
import { linkedLesson } from "./lessons/opening";
import { deal, type KeptGame, nextGame } from "./library/kept-game";
import type { Library } from "./library/library";
import { RecentGames } from "./library/recent-games";
import {
  OWN_PUZZLE,
  type Problems,
  playersIn,
  type SettingName,
  type Settings,
} from "./stage/settings";

/** The settings that tell one link's games from another's. Format 1 saved under the same. */
const FIRST_LINK_SETTINGS: SettingName[] = ["game", "p1", "p2", "seed", "time"];
/** These count only where they are set, so that a link without them still finds its games. */
const LATER_LINK_SETTINGS: SettingName[] = ["p3", "p4", "name1", "name2", "name3", "name4"];
export const LINK_SETTINGS = [...FIRST_LINK_SETTINGS, ...LATER_LINK_SETTINGS];

export class Opening {
  readonly link: string;
  readonly recent: RecentGames;
  readonly #library: Library;
  readonly #settings: Settings;

  constructor(library: Library, settings: Settings, problems: Problems) {
    this.#library = library;
    this.#settings = settings;
    // A broken link must not open, or displace, the game of the defaults that stand in for it.
    const value = (name: SettingName) => problems.get(name) ?? settings[name];
    const later = LATER_LINK_SETTINGS.filter(value).map((name) => `${name}=${value(name)}`);
    const values = [...FIRST_LINK_SETTINGS.map(value), ...later];
    this.link = JSON.stringify(this.#isOwnPuzzle ? [...values, OWN_PUZZLE] : values);
    this.recent = new RecentGames(library, this.link, settings.lesson);
  }

  get #isOwnPuzzle(): boolean {
    return this.#settings.lesson === OWN_PUZZLE;
  }

  /** The lesson to open, if any. It throws if the `lesson` setting can't be used. */
  lesson(): KeptGame | undefined {
    return this.recent.interruptedLesson() ?? linkedLesson(this.#library, this.#settings);
  }

  /** The game that is there when no lesson, review or room is. */
  localGame(): KeptGame {
    return this.recent.game() ?? this.firstGame();
  }

  firstGame(): KeptGame {
    const settings = this.#settings;
    const game = deal(settings.game, playersIn(settings), settings.seed ?? freshSeed());
    // A puzzle's position is the puzzle's: whoever leaves it gets a board of their own.
    return this.#isOwnPuzzle ? nextGame(game) : game;
  }

  gameUnderTab(kind: Kind): KeptGame {
    const last = this.localGame();
    return this.recent.game(kind) ?? deal(kind, last, nextSeed(last.seed));
  }
}
