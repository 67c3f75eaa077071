// The way into a class, large enough for the back of the room: its address, code and QR code.

import { generate } from "lean-qr/nano";
import { isLoopback } from "../../host/links";
import { text } from "../../text";
import { h } from "../../ui/dom";
import { addressChoice, forOthers } from "../network-address";
import type { ClassAccess } from "./api";

/** It has no token, so anyone may see it. */
export function joinLink({ server, code }: ClassAccess, pass?: string): string {
  return forOthers(`${server}/#${new URLSearchParams({ join: code, ...(pass && { pass }) })}`);
}

export function qrCode(link: string): HTMLElement {
  const canvas = h("canvas", {
    class: "qr",
    role: "img",
    "aria-label": text.online.invitation.qr(),
  });
  generate(link).toCanvas(canvas);
  return canvas;
}

export function invitation(access: ClassAccess): HTMLElement {
  const words = text.teachClass.invitation;
  const ways = h("div", { class: "ways-in" });
  const draw = (): void => {
    const link = joinLink(access);
    ways.replaceChildren(
      h(
        "div",
        {},
        h("p", {}, words.open()),
        h("p", { class: "address" }, link.replace(/^http:\/\/|\/#.*/g, "")),
        h("p", {}, words.type()),
        h("p", { class: "class-code" }, access.code),
        h("p", { class: "small" }, h("a", { href: link, target: "_blank" }, link)),
        isLoopback(link) && h("p", { class: "small problem" }, words.onlyHere()),
      ),
      qrCode(link),
    );
  };
  draw();
  return h("div", { class: "class-invitation" }, ways, addressChoice(draw));
}
