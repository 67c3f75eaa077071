// The entry point of teach.html: a header, and a section for each of a teacher's jobs.

import "../define";
import { linkToPageBeside } from "../host/links";
import { loadRust } from "../host/rust";
import { text } from "../text";
import { h, setAttributes } from "../ui/dom";
import { hidePrivateLink, showClasses } from "./class";
import { header } from "./header";
import { markSection } from "./mark/section";
import { findNetworkAddress } from "./network-address";
import { setSection } from "./set/section";

// Unlike a style element, an adopted sheet passes a policy that forbids inline styles.
const sheet = new CSSStyleSheet();
sheet.replaceSync(BUILT_TEACHER_STYLES);
document.adoptedStyleSheets = [sheet];

// Before the wasm loads, which can take a while.
hidePrivateLink();
linkToPageBeside();
const main = h("main");
document.title = text.teach.title();
setAttributes(document.body, { class: "app", "data-theme": "auto" });
document.body.append(header(), main);

Promise.all([loadRust(), findNetworkAddress()]).then(
  () => {
    const marking = markSection();
    showClasses(main, [setSection(marking.setTasks), marking.element]);
  },
  () => main.append(h("p", { role: "alert" }, text.teach.noWasm())),
);
