// Playing with a class. From the wire up:
//   api, session, kept-classes        the class on the server, and the token that opens it
//   parts, modal, name-list           what its screens are made of
//   section, no-server                its part of the teacher's page
//   screen, round-bar                 an open class, which fills the page, and its panels:
//   pupils, pupil-dialog, invitation    who has joined, and how to
//   wall/                               the boards
//   standings, assignment, settings     the rest
// This file follows the address bar: `#class=CODE` is an open class. Its token is never left there.

import { folderOf } from "../../online/addresses";
import { text } from "../../text";
import { readClassLink, tokenOf, tryToken } from "./kept-classes";
import { closeModals } from "./modal";
import { classScreen } from "./screen";
import { classSection, type Notice } from "./section";

/** Fills `main` with the open class, or else with the class section and `otherSections`. */
export function showClasses(main: HTMLElement, otherSections: HTMLElement[]): void {
  const server = folderOf(location.href);
  let visit: AbortController | undefined;

  const go = (code?: string, notice?: Notice): void => {
    history.pushState(null, "", code ? `#class=${code}` : location.pathname + location.search);
    follow(notice);
    main.querySelector<HTMLElement>("[tabindex='-1']")?.focus();
  };
  const section = classSection(server, go);

  const follow = (notice: Notice = { message: "" }): void => {
    hidePrivateLink();
    visit?.abort();
    visit = new AbortController();
    closeModals();
    const code = readClassLink(location.href)?.code;
    const token = code && tokenOf(code);
    const access = server && code && token && { server, code, token };
    document.body.classList.toggle("in-class", !!access);
    if (access) {
      main.replaceChildren(classScreen(access, (why) => go(undefined, why), visit.signal));
    } else {
      main.replaceChildren(section.element, ...otherSections);
      section.show(code && !token ? { message: text.teachClass.home.notKept({ code }) } : notice);
    }
  };
  addEventListener("hashchange", () => follow());
  follow();
}

/** Takes a private link's token out of the address bar, which may be on the projector. */
export function hidePrivateLink(): void {
  const link = readClassLink(location.href);
  if (!link?.token) return;
  tryToken(link.code, link.token);
  history.replaceState(null, "", `#class=${link.code}`);
}
