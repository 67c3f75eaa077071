// The class's part of the teacher's page: start a class, or open one again.

import { recallInTab, rememberInTab } from "../../host/storage";
import { post } from "../../network/requests";
import { newToken } from "../../network/tokens";
import { serverAmong } from "../../online/find-server";
import { text } from "../../text";
import { button, disabledIf, h, setAttributes, setText } from "../../ui/dom";
import { field, row, textBox } from "../../ui/fields";
import { explainFailure, type TeachersClass } from "./api";
import { forgetClass, keepClass, keptClasses, readClassLink, tryToken } from "./kept-classes";
import { noServer } from "./no-server";
import type { Part } from "./parts";

const LONGEST_TITLE = 60;
/** How long a new class is tried for, before the teacher is told. */
const START_TIMEOUT_MS = 12_000;
const NEXT_TOKEN_KEY = "teacher next class";

type Open = (code: string) => void;
type Tell = (message: string) => void;

/** Why the teacher is here, and not in a class. */
export interface Notice {
  message: string;
  /** The code of a class that the server no longer has. */
  gone?: string | undefined;
}

/** It shows a notice, and the classes that are kept now. */
export function classSection(folder: string | undefined, open: Open): Part<Notice> {
  const words = text.teachClass.home;
  const notice = h("p", { class: "problem", role: "alert" });
  const tell = (message: string): void => setText(notice, message);
  const kept = h("ul", { class: "kept-classes", "aria-label": words.yours() });
  const body = h("div", { class: "card" }, h("p", {}, text.online.start.looking()));

  const onOutage = (): void => body.replaceChildren(h("p", {}, text.online.start.outage()));
  const forever = new AbortController().signal;
  void serverAmong(new Set(folder ? [folder] : []), forever, onOutage).then((server) => {
    if (server) body.replaceChildren(kept, starter(server, open, tell), linkReader(open, tell));
    else body.replaceChildren(...noServer());
  });

  const item = ({ code, title }: { code: string; title: string }): HTMLElement =>
    h("li", {}, h("a", { href: `#class=${code}` }, h("bdi", {}, title), " ", h("code", {}, code)));
  // Never by itself: the server may only have been started on another database.
  const forgetButton = (code: string): HTMLElement =>
    button(words.takeOffList(), () => {
      forgetClass(code);
      show({ message: "" });
    });
  const show = ({ message, gone }: Notice): void => {
    const classes = keptClasses();
    tell(message);
    if (gone && classes.some(({ code }) => code === gone)) notice.append(" ", forgetButton(gone));
    kept.replaceChildren(...classes.map(item));
  };
  return {
    element: h(
      "section",
      { "aria-labelledby": "classes" },
      h("h2", { id: "classes", tabindex: -1 }, words.title()),
      h("p", { class: "purpose" }, words.purpose()),
      notice,
      body,
    ),
    show,
  };
}

function starter(server: string, open: Open, tell: Tell): HTMLElement {
  const words = text.teachClass.home;
  const start = async (): Promise<void> => {
    if (go.ariaDisabled) return;
    setAttributes(go, disabledIf(true));
    tell("");
    // The same token after a lost reply or a reload, so that no class is made that nobody holds.
    const token = recallInTab(NEXT_TOKEN_KEY) || newToken();
    rememberInTab(NEXT_TOKEN_KEY, token);
    const body = { token, title: title.value.trim() || words.usualTitle() };
    const deadline = AbortSignal.timeout(START_TIMEOUT_MS);
    try {
      const made = await post<TeachersClass>(`${server}/api/classes`, body, deadline);
      keepClass({ server, code: made.code, token }, made.title);
      rememberInTab(NEXT_TOKEN_KEY, "");
      title.value = "";
      open(made.code);
    } catch (error) {
      tell(deadline.aborted ? text.online.joining.noAnswer() : explainFailure(error));
    }
    setAttributes(go, disabledIf(false));
  };
  const title = textBox(start);
  title.maxLength = LONGEST_TITLE;
  title.placeholder = words.usualTitle();
  const go = button(words.start(), start, { class: "primary beside-field" });
  return row(field(words.name(), title), go);
}

/** Unlike the address bar, this box neither shows the link nor suggests it later. */
function linkReader(open: Open, tell: Tell): HTMLElement {
  const words = text.teachClass.home;
  const read = (): void => {
    const link = readClassLink(box.value);
    box.value = "";
    if (link?.token) {
      tryToken(link.code, link.token);
      open(link.code);
    } else tell(words.notALink());
  };
  const box = textBox(read);
  box.type = "password";
  return h(
    "details",
    {},
    h("summary", {}, words.elsewhere()),
    row(field(words.pasteLink(), box), button(words.open(), read, { class: "beside-field" })),
  );
}
