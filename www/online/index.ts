// Playing in a room on a server. From the wire up:
//   api, feed                          requests and news, with their retries
//   room-storage, seat-lock, joining   which seat is this element's
//   room-state                         the stored game, and the player's moves beyond it
//   connecting, online-game            the two modes
//   room-scene, room-actions           what they show
//   join-controls and the dialogs      starting, joining and inviting

import type { RoomSeat } from "../library/kept-game";
import type { Stage } from "../stage/mode";
import { Connecting } from "./connecting";
import { interruptedVisit } from "./room-storage";

export { onlineDialog } from "./start-dialog";

/** Enters the room of the `room` setting, unless a reload interrupted a visit to another. */
export function joinRoom(stage: Stage, code: string): void {
  const visit = interruptedVisit(stage);
  stage.enter(new Connecting(stage, visit?.code ?? code, visit?.server));
}

/** Enters the room of a kept game. */
export function returnToRoom(stage: Stage, { server, code }: RoomSeat): void {
  stage.enter(new Connecting(stage, code, server));
}

/** Goes back into the room that the element was in before a reload, if it was in one. */
export function resumeRoom(stage: Stage): void {
  const visit = interruptedVisit(stage);
  if (visit) joinRoom(stage, visit.code);
}
