// The entry point of teach.html.

import { loadRust } from "../host/rust";
import { setAttributes } from "../ui/dom";
import { checkSection } from "./check";

const sheet = new CSSStyleSheet();
sheet.replaceSync(BUILT_STYLES);
document.adoptedStyleSheets = [sheet];
setAttributes(document.body, { class: "app", "data-theme": "auto" });
loadRust().then(() => document.body.append(checkSection()));
