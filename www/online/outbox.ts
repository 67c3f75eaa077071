// Sends what a player has done until the server answers, or until it no longer applies.

import { post, postOnce, type Refusal, retry } from "../network/requests";
import { type Room, type RoomAccess, roomUrl } from "./api";
import { keepResignation, recallResignation } from "./room-storage";

/** Each names its round, so that one that arrives late can't change the next. */
export type RoomRequest =
  | { path: "moves"; round: number; ply: number; move: string }
  | { path: "resign" | "rematch"; round: number };

export type OnAnswer = (request: RoomRequest, answer: Room | Refusal) => void;

export class Outbox {
  readonly #access: RoomAccess;
  readonly #onAnswer: OnAnswer;
  readonly #signal: AbortSignal;
  /** Ends the retries of each request under way. The key is the request as JSON. */
  readonly #underWay = new Map<string, AbortController>();

  /** Works until `signal` aborts. */
  constructor(access: RoomAccess, onAnswer: OnAnswer, signal: AbortSignal) {
    this.#access = access;
    this.#onAnswer = onAnswer;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.send([]));
  }

  /** Starts those of `requests` that are not under way, and stops repeating all others. */
  send(requests: RoomRequest[]): void {
    const wanted = new Map(requests.map((request) => [JSON.stringify(request), request]));
    for (const [key, retries] of this.#underWay) {
      if (wanted.delete(key)) continue;
      retries.abort();
      this.#underWay.delete(key);
    }
    if (this.#signal.aborted) return;
    for (const [key, request] of wanted) {
      const retries = new AbortController();
      this.#underWay.set(key, retries);
      void this.#deliver(request, retries.signal);
    }
  }

  async #deliver(request: RoomRequest, retries: AbortSignal): Promise<void> {
    const { path, ...fields } = request;
    const url = `${roomUrl(this.#access)}/${path}`;
    const body = { ...fields, token: this.#access.token };
    // The attempt in flight is left to finish: aborting it would close its connection.
    const attempt = (): Promise<Room> => postOnce(url, body, this.#signal);
    const answer = await retry(attempt, retries).catch((refusal: Refusal) => refusal);
    if (!retries.aborted) this.#onAnswer(request, answer);
  }
}

/** The seats whose resignation `sendResignation` is sending. */
const resigning = new Set<string | undefined>();

/** Someone who resigns often leaves at once, so this goes on for as long as the page is open. */
export async function sendResignation(
  access: RoomAccess,
  round: number | undefined,
): Promise<void> {
  const { token } = access;
  if (!round || resigning.has(token)) return;
  resigning.add(token);
  const never = new AbortController().signal;
  // A refusal means that the round has ended some other way.
  await post(`${roomUrl(access)}/resign`, { token, round }, never).catch(() => {});
  resigning.delete(token);
  if (recallResignation(access) === round) keepResignation(access, undefined);
}
