// One pupil in one class. It follows the class whichever mode is on stage, and acts on the news.

import { freshSeed } from "#rust";
import { HUMAN } from "../games/players";
import { changeAddress } from "../host/address";
import { deal } from "../library/kept-game";
import { classUrl, type MembersClass } from "../network/classes";
import { type Connection, Feed } from "../network/feed";
import type { Refusal } from "../network/requests";
import { enterRoom, type Joined } from "../online/joining";
import { keepRoomGame, roomGame } from "../online/room-game";
import { nameServerInAddress } from "../online/visits";
import type { Stage } from "../stage/mode";
import type { Action } from "../stage/scene";
import { text } from "../text";
import { reason } from "../text/problems";
import { ClassGame } from "./class-game";
import { ClassWork } from "./class-work";
import { Lobby } from "./lobby";
import {
  dropFromAddress,
  forgetPlace,
  isLeft,
  keepPlace,
  keepVisit,
  type Place,
  type Visit,
} from "./places";

/** Plays a pupil who has no opponent. A beginner can beat it. */
const COMPUTER = "level3";

export class Member {
  readonly place: Place;
  readonly backToClass: Action = { label: text.class.back(), run: () => this.open() };
  isOffline = false;
  hasLeft = false;
  work: ClassWork | undefined;
  readonly #stage: Stage;
  readonly #lobby: Lobby;
  #visit: Visit;
  /** The last game that the pupil was taken to. */
  #game: ClassGame | undefined;
  #following = new AbortController();
  #openingGame = new AbortController();

  constructor(stage: Stage, visit: Visit) {
    this.#stage = stage;
    this.#visit = visit;
    this.place = visit.place;
    this.#lobby = new Lobby(stage, this);
    this.#takeAssignment();
  }

  get view(): MembersClass {
    return this.#visit.view;
  }

  /** Whether a reload comes back to the class. */
  get isInFront(): boolean {
    return Boolean(this.#visit.isInFront);
  }

  set isInFront(isInFront: boolean) {
    this.#keep({ isInFront });
  }

  /** Whether the lobby, a game of the class or one of its tasks is on stage. */
  get isOnStage(): boolean {
    const { mode } = this.#stage;
    const front = mode.origin ?? mode;
    return front === this.#lobby || front === this.#game || Boolean(this.work?.isOnStage);
  }

  /** The room in which the pupil has a game to play, as far as this page knows. */
  get roomToPlay(): string | undefined {
    const { playing, room } = this.view;
    const isOver = this.#game?.access.code === room && this.#game?.state.isOver;
    return playing && room && !isOver ? room : undefined;
  }

  start(): void {
    const { place } = this;
    this.#following = new AbortController();
    const { signal } = this.#following;
    this.#keep({ isKept: keepPlace(place, this.view.name) });
    const onStorage = (): unknown => isLeft(this.#visit) && this.#end(text.class.news.left());
    addEventListener("storage", onStorage, { signal });
    new Feed<MembersClass>(
      { url: classUrl(place), token: place.token },
      {
        onNews: (view) => this.#hear(view),
        onConnection: (connection, refusal) => this.#setConnection(connection, refusal),
      },
      signal,
    );
  }

  stop(): void {
    this.#following.abort();
    this.#openingGame.abort();
    this.work?.stop();
  }

  /** Shows the pupil's game, or the lobby if they have none. */
  open(): void {
    const isInGame = this.roomToPlay && this.roomToPlay === this.#game?.access.code;
    if (isInGame && this.#stage.mode === this.#game) return;
    this.#stage.enter(this.#lobby);
    nameServerInAddress(this.#stage, this.place.server);
    changeAddress({ join: this.place.code, pass: null });
    void this.#openGame();
  }

  playComputer(): void {
    const { routes, settings } = this.#stage;
    const players = { seats: [HUMAN, COMPUTER], time: 1 };
    routes.openGame(deal(this.view.game ?? settings.game, players, freshSeed()));
  }

  /** Makes this browser forget the pupil. The server keeps their place, which a pass gives back. */
  leave(): void {
    const { isOnStage } = this;
    this.hasLeft = true;
    this.stop();
    forgetPlace(this.place);
    keepVisit(this.#stage, undefined);
    dropFromAddress(this.place.code);
    if (isOnStage) this.#stage.routes.localGame();
    this.#stage.redraw();
  }

  #hear(view: MembersClass): void {
    const before = this.view;
    if (view.version < before.version || this.hasLeft) return;
    const room = this.roomToPlay;
    this.#keep({ view });
    if (room && room !== this.roomToPlay) this.#keepResult(room);
    const say = text.class.news;
    const hasOtherTasks = view.tasks !== before.tasks;
    const isTaskWithdrawn = hasOtherTasks && this.work?.isOnStage;
    if (hasOtherTasks) this.#takeAssignment();
    this.work?.handIn();
    if (isTaskWithdrawn) this.open();
    this.#stage.redraw();

    if (view.round > before.round || view.room !== before.room) this.#startRound();
    else if (before.playing && !view.playing && !this.isOnStage)
      this.#tell(say.roundOver(view), this.backToClass);
    if (hasOtherTasks && this.work && this.#stage.mode !== this.#lobby)
      this.#tell(say.tasksSet(), this.work.start);
    else if (isTaskWithdrawn) this.#tell(say.tasksChanged());
    if (view.name !== before.name) {
      keepPlace(this.place, view.name);
      this.#tell(say.renamed(view));
    }
    this.#lobby.announce();
  }

  #setConnection(connection: Connection, refusal?: Refusal): void {
    if (refusal) {
      const isDeleted = refusal.cause === "unknown_class";
      this.#end(isDeleted ? text.class.news.deleted() : refusal.message);
    } else if (this.isOffline !== (connection === "down")) {
      this.isOffline = !this.isOffline;
      this.#stage.redraw();
      this.#lobby.announce();
    }
  }

  #end(why: string): void {
    this.leave();
    this.#stage.warn(why);
  }

  #startRound(): void {
    const { bye, playing } = this.view;
    void this.#openGame();
    if (bye && playing) {
      this.playComputer();
      this.#tell(text.class.status.bye(), this.backToClass);
    } else if (!this.roomToPlay && this.#stage.mode === this.#game) this.open();
  }

  async #openGame(): Promise<void> {
    const code = this.roomToPlay;
    this.#openingGame.abort();
    if (!code) return;
    this.#openingGame = new AbortController();
    const { signal } = this.#openingGame;
    this.isInFront = true;
    try {
      const joined = await this.#readRoom(code, signal);
      signal.throwIfAborted();
      this.#game = new ClassGame(this.#stage, joined, this);
      this.#stage.enter(this.#game);
    } catch (error) {
      if (!signal.aborted) this.#stage.warn(reason(error));
    }
  }

  /** The round has ended a game that this page may not have been following. */
  #keepResult(code: string): void {
    this.#readRoom(code, this.#following.signal).then(
      ({ access, room }) => keepRoomGame(this.#stage.library, roomGame(access, room)),
      // The pupil is no longer in the class, and is about to be told.
      () => {},
    );
  }

  #readRoom(code: string, signal: AbortSignal): Promise<Joined> {
    return enterRoom(this.#stage, { ...this.place, code }, signal);
  }

  #takeAssignment(): void {
    this.work?.stop();
    this.work = undefined;
    try {
      if (this.view.tasks) this.work = new ClassWork(this.#stage, this, this.view.tasks);
    } catch (error) {
      // A page may be older than its server, and not know a task.
      this.#stage.warn(text.settings.unusable({ setting: "tasks", cause: reason(error) }));
    }
  }

  #tell(news: string, ...actions: Action[]): void {
    this.#stage.offer(news, ...actions);
    this.#stage.announce(news);
  }

  #keep(changes: Partial<Visit>): void {
    this.#visit = { ...this.#visit, ...changes };
    if (!this.hasLeft) keepVisit(this.#stage, this.#visit);
  }
}
