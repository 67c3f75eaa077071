// What a teacher reads on a copy of the page that has no server: how to get one, without a terminal.

import { text } from "../../text";
import { h } from "../../ui/dom";

export function noServer(): HTMLElement[] {
  const { why, steps, otherwise } = text.teachClass.noServer;
  const step = ({ title, how }: typeof steps.download): HTMLElement =>
    h("li", {}, h("b", {}, title()), h("p", { class: "small" }, how()));
  return [
    h("p", {}, why()),
    h("ol", { class: "route" }, ...[steps.download, steps.launch, steps.play].map(step)),
    h("p", { class: "small" }, otherwise()),
  ];
}
