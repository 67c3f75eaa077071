// "Play online": start a room or join one; or, without a server, what can be done instead.

import type { View } from "#rust";
import { linkTo } from "../host/links";
import { reason } from "../host/rust";
import type { Dialog, Stage } from "../mode";
import { boardFields } from "../play/board-fields";
import { readServer } from "../settings";
import { copyBox } from "../ui/copy-box";
import { button, h } from "../ui/dom";
import { group } from "../ui/fields";
import { GAME_TITLES } from "../words";
import { checkReachable, findServer } from "./addresses";
import { type Admission, enterRoom, startRoom } from "./admission";
import { codeDoor, door, entry, type OnAdmission, PATIENCE_MS, refusal } from "./doors";
import { lastVisit } from "./memory";
import { OnlineGame } from "./online-game";

export function onlineDialog(stage: Stage, view: View): Dialog {
  const body = h("div", { class: "online" }, "Looking for the server…");
  const show = (server: string | undefined): void =>
    body.replaceChildren(
      ...(server ? withServer(stage, view, server) : withoutServer(stage, view)),
    );
  findServer(stage, AbortSignal.timeout(PATIENCE_MS)).then(show);
  return { title: "Play online", body: [body] };
}

function withServer(stage: Stage, { kind, width, height }: View, server: string): HTMLElement[] {
  const board = { kind, width, height };
  const mayChoose = !stage.settings.hide.some((name) => name === "new" || name === "settings");
  const start = (signal: AbortSignal): Promise<Admission> =>
    startRoom(server, `${board.kind} ${board.width}x${board.height}`, signal);
  return [
    ...wayBack(stage),
    group("Join a room", codeDoor(stage, server, "Room code or rejoin code", playOn(stage))),
    mayChoose
      ? boardFields(board, "Or start one")
      : h("h3", {}, `Or start one: ${GAME_TITLES[kind]}, ${width} × ${height}`),
    door(playOn(stage), (attempt) =>
      button("Start a room", () => attempt(start), { class: "primary" }),
    ),
  ];
}

function withoutServer(stage: Stage, view: View): HTMLElement[] {
  const position = { game: view.record, p1: "human", p2: "human" };
  const link = linkTo(position);
  const problem = h("div");
  const connect = (text: string): void => {
    try {
      const scheme = location.protocol === "https:" ? "https://" : "http://";
      const server = readServer(text.includes("://") ? text.trim() : scheme + text.trim());
      checkReachable(server);
      const body = h("div", { class: "online" }, ...withServer(stage, view, server));
      stage.open({ title: "Play online", body: [body] });
    } catch (error) {
      problem.replaceChildren(refusal(reason(error)));
    }
  };
  return [
    ...wayBack(stage),
    group(
      "This page has no server",
      h(
        "p",
        {},
        "Live games need one. On any computer that both players can reach, install Gridplay and run ",
        h("code", {}, "gridplay serve --listen 0.0.0.0:8080"),
        ". Then open the address that it prints, or type it here.",
      ),
      entry("Server’s address", "Use", connect),
      problem,
    ),
    group(
      "Or play by message",
      h(
        "p",
        {},
        link
          ? "Send this link. Your friend opens it, moves, and sends back the link that is then here."
          : "Send this end of a link. Your friend adds it to the address of their copy of the game, moves, and sends back the one that is then here.",
      ),
      copyBox("Link to this position", link ?? `#${new URLSearchParams(position)}`),
    ),
  ];
}

/** A button for the room that this element was in last, if there is one. */
function wayBack(stage: Stage): HTMLElement[] {
  const last = lastVisit(stage);
  if (!last) return [];
  return [
    door(playOn(stage), (attempt) =>
      button(`Back to room ${last.code}`, () =>
        attempt((signal) => enterRoom(stage, last, signal)),
      ),
    ),
  ];
}

function playOn(stage: Stage): OnAdmission {
  return (admission) => stage.enter(new OnlineGame(stage, admission));
}
