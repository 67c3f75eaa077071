// The analysis board: stepping through a game and trying other moves, while the solver judges them.
//   variations, bookmark   the tree of moves, and the place in it
//   findings, deepening    what the solver makes of the moves, and of the position on the board
//   judgement              the same in words
//   panel                  what stands beside the board: move-list, graph, legend and tools

import { type MoveValue, type View, viewAfter, viewOf } from "#rust";
import { GAMES } from "../games";
import { numbered } from "../games/players";
import { isTooEarly } from "../games/story";
import { continuedFrom, gameAt, type KeptGame } from "../library/kept-game";
import {
  alternatives,
  atCursor,
  holds,
  passesThrough,
  pliesIn,
  truncated,
  wholeLine,
} from "../library/move-tree";
import { type Standing, standingOf } from "../library/standing";
import type { Mode, Stage } from "../stage/mode";
import type { Action, Scene } from "../stage/scene";
import { paragraph, text } from "../text";
import { MoveRefused } from "../text/problems";
import { PendingTasks } from "../thinking/pending-tasks";
import { Bookmark } from "./bookmark";
import { Deepening } from "./deepening";
import { Findings } from "./findings";
import { judgeMove, judgePosition } from "./judgement";
import { type Overlay, Panel, type Subject } from "./panel";
import { toolButtons } from "./tools";
import { Variations } from "./variations";

export class Analysis implements Mode {
  readonly origin: Mode;
  readonly #stage: Stage;
  readonly #kept: KeptGame;
  readonly #standing: Standing;
  readonly #subject: Subject;
  readonly #variations: Variations;
  readonly #bookmark: Bookmark;
  readonly #findings: Findings;
  readonly #thinking: PendingTasks;
  readonly #panel: Panel;
  readonly #overlays: Record<Overlay, boolean> = { values: false, pattern: false };
  #deepening: Deepening;
  /** The position on the board. */
  #view: View;
  /** The position after the move that is judged. The board may be as it was just before. */
  #judged: View;
  /** What a screen reader was last told of the position's value. */
  #toldValue = "";

  /** It opens on `record`, and “Done” goes back to `origin`. */
  constructor(stage: Stage, origin: Mode, kept: KeptGame, record = atCursor(kept.moves)) {
    this.origin = origin;
    this.#stage = stage;
    this.#kept = kept;
    this.#standing = standingOf(kept);
    this.#variations = new Variations(stage.library, kept, record);
    this.#subject = this.#findSubject();
    this.#bookmark = new Bookmark(stage);
    this.#thinking = new PendingTasks(stage);
    this.#view = this.#judged = viewOf(atCursor(this.#variations.tree));
    this.#deepening = new Deepening(this.#thinking, this.#view, this.#onNews);
    this.#findings = new Findings(
      new PendingTasks(stage),
      wholeLine(kept.moves),
      this.#subject.first,
      this.#onNews,
    );
    this.#panel = new Panel(this.#subject, {
      goTo: (record, isBeforeMove) => this.#goTo(record, isBeforeMove),
      tryBestLine: () => this.#outsideRoom(() => this.#tryBestLine()),
      toggle: (overlay, isOn) => {
        this.#overlays[overlay] = isOn;
        this.#goTo(this.#judged.record, this.#isBeforeMove);
      },
    });
  }

  get #isBeforeMove(): boolean {
    return this.#view !== this.#judged;
  }

  /** A rematch may begin behind the board, and in MaxIt it is played on the same numbers. */
  get #isInLiveRoom(): boolean {
    const { game } = this.origin;
    return !!game?.room && !standingOf(game).result;
  }

  /** The values of the moves, unless they mean nothing yet. */
  get #values(): MoveValue[] | undefined {
    const { values, areValuesProved } = this.#deepening;
    return areValuesProved || !isTooEarly(this.#view) ? [...values.values()] : undefined;
  }

  start(): void {
    addEventListener("storage", this.#takeInOtherTabs);
    this.#show();
  }

  stop(): void {
    removeEventListener("storage", this.#takeInOtherTabs);
    this.#bookmark.clear();
    this.#findings.stop();
    this.#thinking.cancel();
  }

  scene(): Scene {
    const view = this.#view;
    const { first, people } = this.#subject;
    const { values, pattern } = this.#overlays;
    const { tree } = this.#variations;
    const isAtStart = this.#judged.plies.length === first;
    const mistake = this.#findings.moves.get(this.#judged.record);
    const step = (label: string, to: number): Action => ({
      label,
      disabled: to < first || to > pliesIn(wholeLine(tree)),
      run: () => this.#stepTo(to),
    });
    return {
      board: {
        view,
        people,
        playable: view.turn !== null && !this.#isInLiveRoom,
        result: view.record === this.#standing.view.record ? this.#standing.result : undefined,
        marks: {
          ...(values
            ? { values: this.#values }
            : { best: mistake?.cost ? mistake.best : undefined }),
          overlay: pattern,
          coordinates: true,
        },
      },
      status: isAtStart
        ? text.analysis.theStart()
        : judgeMove(this.#findings, this.#judged, people),
      aside: paragraph(
        this.#isBeforeMove && text.analysis.beforeMove(),
        judgePosition(this.#findings, view, people),
        values && !this.#values && text.analysis.noValues(),
        pattern && GAMES[view.kind].overlay?.describe(view),
      ),
      appendix: this.#panel.element,
      actions: [
        step(text.analysis.back(), view.plies.length - 1),
        step(text.analysis.next(), view.plies.length + 1),
        // Going back in a game is an undo by another name.
        {
          label: text.analysis.playFromHere(),
          feature: "undo",
          disabled: !view.turn,
          run: () => this.#playOn(),
        },
        { label: text.analysis.done(), primary: true, run: () => this.#stage.enter(this.origin) },
      ],
    };
  }

  /** The move is no part of any game, so the host page is not told of it. */
  play(move: string): void {
    if (this.#isInLiveRoom)
      throw new MoveRefused("a game is going on in the room", text.analysis.inLiveRoom());
    this.#goTo(viewAfter(this.#view.record, move).record);
  }

  press(key: string): boolean {
    const plies = this.#view.plies.length;
    const steps: Record<string, number> = {
      ArrowLeft: plies - 1,
      ArrowRight: plies + 1,
      Home: 0,
      End: pliesIn(wholeLine(this.#variations.tree)),
    };
    const others = alternatives(this.#variations.tree);
    const place = others.indexOf(this.#judged.record);
    const turns: Record<string, number> = { ArrowUp: place - 1, ArrowDown: place + 1 };
    const [step, other] = [steps[key], others[turns[key] ?? -1]];
    if (step !== undefined) this.#stepTo(step);
    else if (other) this.#goTo(other);
    else if (key === "Escape") this.#stage.enter(this.origin);
    else return false;
    return true;
  }

  #findSubject(): Subject {
    const { moves, start } = this.#kept;
    // Where nobody here has moved, the moves to review are those that came in a link.
    const hasOwnMoves = wholeLine(moves) !== start;
    const isSetUp =
      hasOwnMoves &&
      moves.plies >= pliesIn(start) &&
      this.#variations.tree.lines.every((line) => passesThrough(line, start));
    return {
      moves,
      first: isSetUp ? pliesIn(start) : 0,
      people: hasOwnMoves ? this.#standing.people : [numbered(1), numbered(2)],
    };
  }

  #stepTo(plies: number): void {
    this.#goTo(truncated(wholeLine(this.#variations.tree), Math.max(this.#subject.first, plies)));
  }

  #goTo(record: string, isBeforeMove = false): void {
    this.#variations.visit(record);
    this.#show(isBeforeMove);
  }

  /** Puts the cursor's position on the board, and has the solver turn to it. */
  #show(isBeforeMove = false, news?: string): void {
    const { tree, isTried } = this.#variations;
    const record = atCursor(tree);
    this.#judged = viewOf(record);
    this.#view = isBeforeMove ? viewOf(record, tree.plies - 1) : this.#judged;
    this.#bookmark.set(this.#kept, record);
    this.#thinking.cancel();
    this.#deepening = new Deepening(this.#thinking, this.#view, this.#onNews);
    void this.#deepening.run(this.#findings, this.#overlays.values);
    this.#findings.judge(wholeLine(tree));
    this.#redraw();

    const { status, aside } = this.scene();
    const others = alternatives(tree);
    const fork = { place: others.indexOf(record) + 1, count: others.length };
    this.#toldValue = judgePosition(this.#findings, this.#view, this.#subject.people);
    this.#stage.announce(
      paragraph(
        news,
        status,
        isTried && text.analysis.tried(),
        fork.count > 1 && text.analysis.fork(fork),
        aside,
      ),
    );
  }

  /** A screen reader hears the position's first value and its proof, but not each estimate between. */
  readonly #onNews = (): void => {
    this.#redraw();
    const value = judgePosition(this.#findings, this.#view, this.#subject.people);
    const isProved = this.#findings.positions.get(this.#view.record)?.exact;
    if (value === this.#toldValue || !(isProved || this.#toldValue === text.analysis.working()))
      return;
    this.#toldValue = value;
    this.#stage.announce(value);
  };

  readonly #takeInOtherTabs = (): void => {
    this.#variations.refresh();
    if (atCursor(this.#variations.tree) !== this.#judged.record) this.#show();
    else {
      this.#findings.judge(wholeLine(this.#variations.tree));
      this.#redraw();
    }
  };

  #redraw(): void {
    this.#stage.redraw();
    this.#panel.show({
      tree: this.#variations.tree,
      view: this.#view,
      judged: this.#judged.record,
      findings: this.#findings,
      deepening: this.#deepening,
      edits: this.#edits(),
      tools: toolButtons(this.#stage, this.#kept, this.#view).map((tool) => ({
        ...tool,
        run: () => this.#outsideRoom(tool.run),
      })),
    });
  }

  #edits(): Action[] {
    const words = text.analysis.edit;
    const variations = this.#variations;
    const promote = (): void => {
      variations.promote();
      this.#show(false, words.promoted());
    };
    const remove = (): void => {
      const bringBack = variations.delete();
      const run = (): void => {
        bringBack();
        this.#show();
      };
      this.#show(false, words.deleted());
      this.#stage.offer(words.deleted(), { label: words.restore(), run });
    };
    return [
      { label: words.promote(), disabled: variations.tree.line === 0, run: promote },
      {
        label: words.delete(),
        disabled: !variations.isTried,
        explain: () => this.#stage.warn(words.onlyTried()),
        run: remove,
      },
    ];
  }

  #outsideRoom(run: () => void): void {
    if (this.#isInLiveRoom) this.#stage.warn(text.analysis.inLiveRoom());
    else run();
  }

  /** Adds the whole line, and makes its first move. */
  #tryBestLine(): void {
    const { record, plies } = this.#view;
    const { moves } = this.#deepening.line;
    if (moves.length === 0) return;
    const line = [record, ...moves].join(" ");
    this.#variations.visit(line);
    this.#goTo(truncated(line, plies.length + 1));
  }

  #playOn(): void {
    const { routes, library } = this.#stage;
    const reviewed = this.#kept;
    const { record, plies } = this.#view;
    const { seats, names } = this.#standing;
    // Tried moves only set the new game up, so that winning it beats no level and wins no match.
    routes.openGame(
      holds(reviewed.moves, record)
        ? continuedFrom(reviewed, record)
        : gameAt(record, { seats, names, time: reviewed.time }, reviewed.seed),
    );
    // A watcher's game is not kept, and a room that was left has its own way back.
    if (this.origin.runsBehind) return;
    this.#stage.offer(text.analysis.playingOn({ number: plies.length + 1 }), {
      label: text.analysis.wholeGame(),
      run: () =>
        reviewed.room
          ? routes.review(reviewed)
          : routes.openGame(library.find(reviewed.id) ?? reviewed),
    });
  }
}
