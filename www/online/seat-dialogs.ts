// Keeping a seat, and a watcher's ways to one.

import type { Stage } from "../stage/mode";
import { text } from "../text";
import { copyBox } from "../ui/copy-box";
import type { Dialog } from "../ui/dialogs";
import { button, h } from "../ui/dom";
import type { RoomAccess } from "./api";
import { rejoinCode } from "./codes";
import { codeBox, joinButton, type OnJoined } from "./join-controls";
import { enterRoom, takeOpenSeat } from "./joining";
import { isForgottenAtQuit, keepSeat } from "./room-storage";
import { lockSeat } from "./seat-lock";

/** Keeps the seat from other tabs and for later, or offers its rejoin code where that won't last. */
export function holdSeat(stage: Stage, access: RoomAccess, signal: AbortSignal): void {
  const words = text.online.rejoin;
  lockSeat(access, signal);
  const isKept = keepSeat(stage, access);
  if (isKept && !isForgottenAtQuit()) return;
  stage.offer(isKept ? words.willForget() : words.cannotRemember(), {
    label: words.get(),
    run: () => stage.open(rejoinCodeDialog(access)),
  });
}

export function rejoinCodeDialog({ code, token = "" }: RoomAccess): Dialog {
  return {
    title: text.online.rejoin.title(),
    body: [
      text.online.rejoin.how(),
      copyBox(text.online.actions.rejoinCode(), rejoinCode(code, token)),
    ],
  };
}

export function seatBackDialog(stage: Stage, server: string, onJoined: OnJoined): Dialog {
  const words = text.online.rejoin;
  return { title: words.getSeatBack(), body: [codeBox(stage, server, words.title(), onJoined)] };
}

/** For someone who has opened the link of the room in which they wait as `starter`. */
export function ownRoomDialog(stage: Stage, starter: RoomAccess, onJoined: OnJoined): Dialog {
  const words = text.online.ownRoom;
  const choices = h(
    "div",
    { class: "column" },
    joinButton(words.playHere(), (signal) => enterRoom(stage, starter, signal), onJoined, true),
    joinButton(words.takeOther(), (signal) => takeOpenSeat(stage, starter, signal), onJoined),
    button(words.watch(), () => stage.close()),
  );
  return { title: words.title(), body: [words.why(), choices] };
}
