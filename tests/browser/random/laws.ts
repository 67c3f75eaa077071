// What must hold after every action, whatever it was.

import type { BrowserContext } from "@playwright/test";
import { expect, type Game } from "../support/game";
import type { Visitor } from "./visitor";

interface HeardMove {
  record: string;
  /** Whether the card of whoever made it is that of a person at this device. */
  isPersons: boolean;
  isOnlyWatched: boolean;
}

/** The laws of one browser, with any number of tabs. */
export class Laws {
  /** Every position that a move has led to, in a game that has not been deleted. */
  readonly played = new Set<string>();
  readonly #heard: HeardMove[] = [];

  constructor(readonly visitors: Visitor[]) {}

  /** Call this before any page of `context` is opened. */
  async listenTo(context: BrowserContext) {
    await context.exposeFunction("hearMove", (move: HeardMove) => this.#heard.push(move));
    await context.addInitScript(() =>
      addEventListener("move", ({ target, detail }: CustomEvent) => {
        const root = (target as Element).shadowRoot;
        const name = root.querySelector(`.card.p${detail.player} .name`).textContent;
        const { textContent } = root.querySelector(".report");
        const isOnlyWatched = textContent.includes("you are watching");
        // After a mistake in a lesson the solver shows best play for both sides, and says so.
        const isShown = textContent.includes("misses the goal");
        const isPersons = /^(You|Player)/.test(name) && !isOnlyWatched && !isShown;
        Reflect.get(window, "hearMove")({ record: detail.record, isPersons, isOnlyWatched });
      }),
    );
  }

  async check(visitor: Visitor, when: string) {
    const heard = this.#heard.splice(0);
    const unchosen = heard.filter(
      ({ record, isPersons }) =>
        isPersons && !this.visitors.some(({ chosen }) => chosen.has(record)),
    );
    expect(unchosen, `a move was made for a person ${when}`).toEqual([]);
    for (const { record, isOnlyWatched } of heard) if (!isOnlyWatched) this.played.add(record);
    await this.#expectKept(visitor, when);
    const { shown, recorded } = await compare(visitor.game);
    expect(shown, `the screen and the record ${when}`).toEqual(recorded);
  }

  async #expectKept(visitor: Visitor, when: string) {
    const lost = async () => {
      const lines = await keptLines(visitor.game);
      return [...this.played].filter(
        (record) => !lines.some((line) => `${line} `.startsWith(`${record} `)),
      );
    };
    if (visitor.hasDeleted) for (const record of await lost()) this.played.delete(record);
    visitor.hasDeleted = false;
    // What one tab stores reaches another a moment later.
    await expect.poll(lost, `a game was lost ${when}`).toEqual([]);
  }
}

function keptLines(game: Game): Promise<string[]> {
  return game.page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("gridplay:library"))
      .map(([, json]) => JSON.parse(json))
      .flatMap((kept) => [kept, ...(kept.earlierRounds ?? [])])
      .flatMap(({ moves }) => moves.lines),
  );
}

/** What is on the screen, and what the record and the headline say should be. */
function compare(game: Game) {
  return game.element.evaluate((element) => {
    const all = (selector: string) => [
      ...element.shadowRoot.querySelectorAll<HTMLElement>(selector),
    ];
    const words = (selector: string) => all(selector).at(-1)?.textContent ?? "";
    const moves = (spots: HTMLElement[]) => spots.map((spot) => spot.dataset.move);
    if (all("[data-empty]").length > 0) return { shown: element.record, recorded: "" };

    // While a position is being set up, a spot that is taken can be pressed too, to free it.
    const isFreeable = (spot: HTMLElement) =>
      all(".set-up").length > 0 && /(taken|drawn) (by|from)/.test(spot.ariaLabel);
    const pressable = all('[data-move][aria-disabled="false"]');
    const playable = moves(pressable.filter((spot) => !isFreeable(spot)));
    // In a lesson, a review and a room the board may wait although a person is to move.
    const mayWait = all("[data-panel]").length > 0 || words(".aside").includes("Room");
    const isPersonsTurn = /^(You|Player)/.test(words(".card[data-lit] .name")) && !mayWait;
    const winner = words(".headline").match(/^(?:Match: |Round 1: )?(.*) wins?\b/)?.[1];
    const colour = all(".report")[0].className.match(/\bp\d\b/)?.[0];
    const spoken = words("[aria-live] > p").match(/Game over\. (.*?) wins?\b/)?.[1];
    const signs = [
      words(".card[data-lit] .name"),
      words(`.card.${colour} .name`),
      spoken ?? winner,
    ];
    return {
      shown: {
        scores: all(".score").map((score) => Number(score.textContent.replace("−", "-"))),
        made: moves(
          all("[data-move]").filter((spot) => /(taken|drawn) by/.test(spot.ariaLabel)),
        ).sort(),
        playable,
        winner: winner && signs,
      },
      recorded: {
        scores: element.players.map(({ score }) => score),
        made: element.record.split(" ").slice(2).sort(),
        playable: isPersonsTurn || playable.length > 0 ? element.legalMoves : [],
        winner: winner && [winner, winner, winner],
      },
    };
  });
}
