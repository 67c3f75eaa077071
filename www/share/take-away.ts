// What Share gives out, in each of the forms that a host may take.

import { isLoopback, linkTo } from "../host/links";
import { copyBox, downloadButton } from "../ui/copy-box";
import { type Child, h } from "../ui/dom";
import { frameSnippet, scriptSnippet, wholePage } from "./snippets";

export type Form = "link" | "frame" | "script" | "file";

export const FORMS: [Form, string][] = [
  ["link", "Link"],
  ["frame", "Frame"],
  ["script", "Script"],
  ["file", "File"],
];

export function takeAway(form: Form, settings: Record<string, string>): Child[] {
  const remark = (text: string): HTMLElement => h("p", { class: "small" }, text);
  const link = linkTo(settings);
  if (form === "script") {
    return [
      copyBox("For a page that allows scripts", scriptSnippet(settings)),
      remark("The file gridplay.js must be at that address."),
    ];
  }
  if (form === "file" || !link) {
    const why = link
      ? ""
      : "This page is not on the web, so a link to it won’t reach your students. Give them the file. ";
    return [
      h("p", {}, `${why}It is one HTML file that also works offline.`),
      downloadButton("Download the game", "gridplay.html", () => wholePage(settings)),
    ];
  }
  return [
    form === "link"
      ? copyBox("Link", link)
      : copyBox("For a course page’s HTML editor", frameSnippet(link)),
    isLoopback(link) &&
      remark("This address works only on this computer. For anyone else, choose File."),
  ];
}
