// "Play online": start a room or join one; or, without a server, what can be done instead.

import { freshSeed, type View } from "#rust";
import { GAMES } from "../games";
import { HUMAN } from "../games/players";
import { linkTo } from "../host/links";
import { boardSetting, isQuickStart } from "../library/kept-game";
import type { Stage } from "../stage/mode";
import { readServer } from "../stage/settings";
import { text } from "../text";
import { reason } from "../text/problems";
import { copyBox } from "../ui/copy-box";
import type { Dialog } from "../ui/dialogs";
import { h } from "../ui/dom";
import { group } from "../ui/fields";
import { boardFields } from "../widgets/board-fields";
import { checkReachable } from "./addresses";
import { findServer } from "./find-server";
import { codeBox, entry, joinButton, refusal } from "./join-controls";
import { enterRoom, type Joined, startRoom } from "./joining";
import { playOn } from "./online-game";
import { nameField } from "./player-name";
import { lastVisit } from "./visits";

interface Start {
  view: View;
  /** Whether a new room starts from this very position, and not on a board like it. */
  isFromHere: boolean;
}

export function onlineDialog(stage: Stage, from: Start): Dialog {
  const { start, noServer } = text.online;
  const body = h("div", { class: "online" }, start.looking());
  const show = (parts: HTMLElement[]): void => body.replaceChildren(...parts);
  const search = new AbortController();
  const onOutage = (): void =>
    show([refusal(start.outage()), ...withoutServer(stage, from, noServer.another())]);
  findServer(stage, search.signal, onOutage).then(
    (server) =>
      show(server ? withServer(stage, from, server) : withoutServer(stage, from, noServer.title())),
    // The dialog was closed.
    () => {},
  );
  return { title: text.online.title(), body: [body], onClose: () => search.abort() };
}

function withServer(stage: Stage, from: Start, server: string): HTMLElement[] {
  const { view, isFromHere } = from;
  const { kind, width, height } = view;
  const words = text.online.start;
  const board = { kind, width, height, isQuickStart: isQuickStart(view) };
  const mayChoose = !stage.settings.hide.some((name) => name === "new" || name === "settings");
  const start = (signal: AbortSignal): Promise<Joined> =>
    startRoom(server, isFromHere ? view.record : boardSetting(board, freshSeed()), signal);
  const startButton = joinButton(words.start(), start, playOn(stage), true);
  if (isFromHere) return [h("p", {}, words.fromHere()), nameField(), startButton];
  return [
    ...lastRoomButton(stage),
    nameField(),
    group(words.join(), codeBox(stage, server, words.code(), playOn(stage))),
    mayChoose
      ? boardFields(board, words.choose())
      : h("h3", {}, words.fixed({ game: GAMES[kind].title(), width, height })),
    startButton,
  ];
}

function withoutServer(stage: Stage, from: Start, title: string): HTMLElement[] {
  const words = text.online.noServer;
  const position = { game: from.view.record, p1: HUMAN, p2: HUMAN };
  const link = linkTo(position);
  const problem = h("div");
  const connect = (typed: string): void => {
    try {
      const scheme = location.protocol === "https:" ? "https://" : "http://";
      const server = readServer(typed.includes("://") ? typed.trim() : scheme + typed.trim());
      checkReachable(server);
      const body = h("div", { class: "online" }, ...withServer(stage, from, server));
      stage.open({ title: text.online.title(), body: [body] });
    } catch (error) {
      problem.replaceChildren(refusal(reason(error)));
    }
  };
  return [
    ...lastRoomButton(stage),
    group(
      title,
      h("p", {}, words.install()),
      h("code", {}, "gridplay serve --listen 0.0.0.0:8080"),
      entry(words.address(), words.use(), connect),
      problem,
    ),
    group(
      words.byMessage(),
      h("p", {}, link ? words.sendLink() : words.sendEnding()),
      copyBox(words.link(), link ?? `#${new URLSearchParams(position)}`),
    ),
  ];
}

/** A button for the room that this element was in last, if there is one. */
function lastRoomButton(stage: Stage): HTMLElement[] {
  const last = lastVisit(stage);
  if (!last) return [];
  const join = (signal: AbortSignal): Promise<Joined> => enterRoom(stage, last, signal);
  return [joinButton(text.online.start.backToRoom(last), join, playOn(stage))];
}
