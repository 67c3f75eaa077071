// A program written against the released declarations. If it stops compiling, so do users' programs.
// Add to it, and never change what is here.

import type {
  GameOverDetail,
  GridPlayElement,
  GridPlayEventMap,
  MoveDetail,
} from "../../www/gridplay";

/** True only of identical types: not of a wider or narrower one, `any`, or a change of `readonly`. */
type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** Whether `Declared` has each member of `Released`, exactly. It may have more. */
type Keeps<Declared, Released> = Same<Pick<Declared, keyof Released & keyof Declared>, Released>;

interface ReleasedGameOver {
  record: string;
  scores: [number, number];
}

interface ReleasedMove {
  record: string;
  scores: [number, number];
  move: string;
  player: 1 | 2;
}

interface ReleasedEvents {
  move: CustomEvent<MoveDetail>;
  gameover: CustomEvent<GameOverDetail>;
}

interface ReleasedElement {
  readonly ready: Promise<void>;
  record: string;
  readonly scores: [number, number];
  readonly turn: 1 | 2 | null;
  readonly legalMoves: string[];
  play(move: string): void;
  undo(): void;
  redo(): void;
  restart(): void;
}

true satisfies Keeps<GameOverDetail, ReleasedGameOver>;
true satisfies Keeps<MoveDetail, ReleasedMove>;
true satisfies Keeps<GridPlayEventMap, ReleasedEvents>;
true satisfies Keeps<GridPlayEventMap, Pick<HTMLElementEventMap, keyof HTMLElementEventMap>>;
true satisfies Keeps<GridPlayElement, ReleasedElement>;
true satisfies Same<HTMLElementTagNameMap["grid-play"], GridPlayElement>;

// Programs make details too, in their own tests, so a new field must be optional.
const gameOver: GameOverDetail = { record: "maxit 5 1,1", scores: [5, 0] };
const move: MoveDetail = { ...gameOver, move: "1,1", player: 1 };

const element = document.createElement("grid-play");
element satisfies HTMLElement;
element.dispatchEvent(new CustomEvent("move", { detail: move }));

await element.ready;
element.record = "dots 1x1";
for (const legal of element.legalMoves) element.play(legal);
element.undo();
element.redo();
element.restart();

// A listener's `this` and event follow from the event's name.
element.addEventListener("move", function (event) {
  true satisfies Same<typeof this, GridPlayElement>;
  true satisfies Same<typeof event, CustomEvent<MoveDetail>>;
  document.title = `${event.detail.move} ${this.turn} ${this.scores.join("-")}`;
});
element.addEventListener(
  "gameover",
  (event) => true satisfies Same<typeof event, CustomEvent<GameOverDetail>>,
  { once: true },
);
element.addEventListener(
  "keydown",
  (event) => true satisfies Same<typeof event, KeyboardEvent>,
  true,
);

// Any other name takes a plain listener.
element.addEventListener("custom", (event) => true satisfies Same<typeof event, Event>, true);
element.addEventListener("custom", { handleEvent() {} }, { passive: true });
