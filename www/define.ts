// The entry point of gridplay.js. A page may load it twice.

import { GridPlay } from "./element";
import { replacePlaceholders } from "./placeholders";

if (!customElements.get("grid-play")) customElements.define("grid-play", GridPlay);
replacePlaceholders();
