// Playing in a room on a server. From the wire up:
//   api, outbox, find-server           a room, and the requests to it, which network/ sends
//   room-storage, seat-lock, joining   which seat is this element's
//   visits                             which room it is in, for a reload
//   room-state                         the stored game, and what the player has done beyond it
//   connecting, online-game            the two modes
//   room-scene, room-actions           what they show
//   news, narrator                     what they say has happened
//   join-controls and the dialogs      starting, joining and inviting

import type { RoomSeat } from "../library/kept-game";
import type { Stage } from "../stage/mode";
import { Connecting } from "./connecting";
import { sendResignation } from "./outbox";
import { recallResignation, tokensInBrowser } from "./room-storage";
import { interruptedVisit, lastVisit } from "./visits";

export { onlineDialog } from "./start-dialog";

/** Enters the room that a reload interrupted a visit to, or else that of the `room` setting. */
export function openRoom(stage: Stage): void {
  sendKeptResignations(stage);
  const { room, view } = stage.settings;
  const link = interruptedVisit(stage) ?? (room && { code: room, onlyWatches: view === "watch" });
  if (link) stage.enter(new Connecting(stage, link));
}

/** Enters the room of a kept game. */
export function returnToRoom(stage: Stage, { server, code }: RoomSeat): void {
  stage.enter(new Connecting(stage, { server, code }));
}

function sendKeptResignations(stage: Stage): void {
  const last = lastVisit(stage);
  for (const seat of last ? tokensInBrowser(last).map((token) => ({ ...last, token })) : [])
    void sendResignation(seat, recallResignation(seat));
}
