// Does anything a player can, in a seeded order, while the computer thinks.
// For a longer run: RANDOM_ACTIONS=1000 RANDOM_SEEDS=20 npx playwright test random-actions

import { expect, type Game, test } from "./support/game";

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 120);
const SEEDS = Number(process.env.RANDOM_SEEDS ?? 2);

/** Park and Miller's generator, as a choice of a number below `bound`. */
function dice(seed: number) {
  let state = seed * 7919;
  return (bound: number) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Uses one of the controls that match `selector`. It runs in the page, so nothing changes meanwhile. */
function use(game: Game, selector: string, roll: number) {
  return game.element.evaluate(
    (element, { selector, roll }) => {
      const controls = [...element.shadowRoot.querySelectorAll<HTMLElement>(selector)].filter(
        (control) =>
          control.checkVisibility() &&
          !control.closest("[inert]") &&
          !/online|Download/.test(control.textContent),
      );
      const control = controls[roll % controls.length];
      if (!(control instanceof HTMLSelectElement)) return control?.click();
      control.selectedIndex = roll % Math.min(control.length, 5);
      control.dispatchEvent(new Event("change"));
    },
    { selector, roll },
  );
}

/** What is on the screen, and what the record says should be. */
function compare(game: Game) {
  return game.element.evaluate((element) => {
    const all = (selector: string) => [
      ...element.shadowRoot.querySelectorAll<HTMLElement>(selector),
    ];
    const moves = (spots: HTMLElement[]) => spots.map((spot) => spot.dataset.move);
    const playable = moves(all('[data-move][aria-disabled="false"]'));
    const mover = all(".card[data-lit] .name")[0]?.textContent ?? "";
    // In a lesson the board waits for the solver's verdict, and in a review it is only shown.
    const isPersonsTurn = /^(You|Player)/.test(mover) && all("[data-panel]").length === 0;
    return {
      shown: {
        scores: all(".score").map((score) => Number(score.textContent.replace("−", "-"))),
        made: moves(
          all("[data-move]").filter((spot) => /(taken|drawn) by/.test(spot.ariaLabel)),
        ).sort(),
        playable,
      },
      recorded: {
        scores: element.scores,
        made: element.record.split(" ").slice(2).sort(),
        playable: isPersonsTurn || playable.length > 0 ? element.legalMoves : [],
      },
    };
  });
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`the screen always matches the record, from seed ${seed}`, async ({ game, page }) => {
    test.setTimeout(ACTIONS * 1000);
    const below = dice(seed);
    const move = () => use(game, '[data-move][aria-disabled="false"]', below(999));
    const control = () =>
      use(
        game,
        "button:not([data-move]), select, input[type=checkbox], input[type=radio]",
        below(999),
      );
    const actions = [
      ...[move, move, move, move, move, control, control, control, control],
      () => use(game, "[data-move]", below(999)),
      () => use(game, ".dialog-foot button, .dialog-head button", below(999)),
      () => game.call((["undo", "redo"] as const)[below(2)]),
      () => page.keyboard.press(["ArrowLeft", "ArrowDown", "Escape", "Tab", "m"][below(5)]),
      () => page.setViewportSize({ width: 320 + below(900), height: 400 + below(500) }),
      () => page.waitForTimeout(below(700)),
      () => below(4) === 0 && game.reload(),
    ];
    await game.open({
      game: seed % 2 ? "maxit 3x3" : "dots 2x2",
      seed: String(seed),
      p2: "solver",
      time: "0.2",
    });
    const records = new Set();
    for (let step = 0; step < ACTIONS; step++) {
      await actions[below(actions.length)]();
      const { shown, recorded } = await compare(game);
      expect(shown, `after step ${step}`).toEqual(recorded);
      await expect(game.alert).toHaveCount(0);
      records.add(await game.get("record"));
    }
    expect(records.size).toBeGreaterThan(2);
  });
}
