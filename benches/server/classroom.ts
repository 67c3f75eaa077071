// One class that plays rounds of 5x5 Dots, and what its teacher has to wait for.

import { setTimeout as sleep } from "node:timers/promises";
import { Feed, Person } from "./class-client.js";
import { game, notation } from "./games.js";

interface Wall {
  version: number;
  pairings: { room: string; members: number[]; games: string[] }[];
}

interface Place {
  version: number;
  round: number;
}

interface Room {
  version: number;
  ply: number;
  turn: number;
}

const GAME = "dots 5x5";

export class Classroom {
  private round = 0;
  private pairings: Wall["pairings"] = [];

  private constructor(
    private readonly path: string,
    private readonly teacher: Person,
    private readonly wall: Feed<Wall>,
    /** In the order of their ids. */
    private readonly pupils: { person: Person; place: Feed<Place> }[],
  ) {}

  static async open(url: URL, size: number): Promise<Classroom> {
    const teacher = new Person(url);
    const { code } = await teacher.post<{ code: string }>("/api/classes", { title: "Benchmark" });
    const path = `/api/classes/${code}`;
    const classroom = new Classroom(path, teacher, new Feed(teacher, path), []);
    for (let id = 1; id <= size; id++) {
      const person = new Person(url);
      await person.post(`${path}/members`, { name: `Pupil ${id}` });
      classroom.pupils.push({ person, place: new Feed(person, path) });
    }
    await classroom.everyoneHears();
    return classroom;
  }

  /** Starts the next round, and returns the milliseconds until every pupil has been told of it. */
  async startRound(): Promise<number> {
    const [start, round] = [performance.now(), ++this.round];
    const started = this.teacher.post<Wall>(`${this.path}/rounds`, { round, game: GAME });
    [{ pairings: this.pairings }] = await Promise.all([started, this.everyoneHears()]);
    return performance.now() - start;
  }

  /** Ends every game, with wins for either seat, so that the next round has points to pair by. */
  async resignAll(): Promise<void> {
    const resign = ({ room, members }: Wall["pairings"][number], table: number) =>
      this.person(members[table % 2]).post(`/api/rooms/${room}/resign`, { round: 1 });
    await Promise.all(this.pairings.map(resign));
  }

  /** Every table makes `moves` moves, `gap` ms apart. Returns how long each took to the wall. */
  async play(moves: number, gap: number, offset = 0): Promise<number[]> {
    const start = performance.now();
    const playAt = async ({ room: code, members }: Wall["pairings"][number], table: number) => {
      const path = `/api/rooms/${code}`;
      const players = members.map((id) => this.person(id));
      const feeds = players.map((player) => new Feed<Room>(player, path));
      const delays = [];
      for (const [ply, line] of game(table).slice(0, moves).entries()) {
        const [room] = await Promise.all(feeds.map((feed) => feed.until((it) => it.ply === ply)));
        const due = start + gap * (ply + (table + offset) / this.pairings.length);
        await sleep(Math.max(0, due - performance.now()));
        const mover = this.person(members[(room?.turn ?? 0) - 1]);
        delays.push(this.timeToWall(table, notation(line)));
        await mover.post(`${path}/moves`, { ply, move: notation(line) });
      }
      const measured = await Promise.all(delays);
      for (const feed of feeds) feed.close();
      return measured;
    };
    return (await Promise.all(this.pairings.map(playAt))).flat();
  }

  close(): void {
    this.wall.close();
    for (const { place } of this.pupils) place.close();
  }

  private async timeToWall(table: number, move: string): Promise<number> {
    const [sent, room] = [performance.now(), this.pairings[table]?.room];
    await this.wall.until(({ pairings: { [table]: board } }) => {
      return board !== undefined && board.room === room && `${board.games} `.includes(` ${move} `);
    });
    return performance.now() - sent;
  }

  private everyoneHears(): Promise<unknown> {
    return Promise.all(
      this.pupils.map(({ place }) => place.until((it) => it.round === this.round)),
    );
  }

  private person(id = 0): Person {
    const pupil = this.pupils[id - 1];
    if (!pupil) throw new Error(`no pupil has id ${id}`);
    return pupil.person;
  }
}
