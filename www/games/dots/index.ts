// Dots, also called dots and boxes.

import { text } from "../../text";
import type { Game, ViewOf } from "../game";
import { drawer } from "./drawer";
import { editor } from "./editor";
import { topicOfMistake } from "./mistakes";
import { describeChains, sentences } from "./sentences";
import { teaching } from "./teaching";

export const dots: Game<ViewOf<"dots">> = {
  tab: "dots",
  needsFairMatch: false,
  // Random playouts can’t see the fight for the long chains. This near the end, a proof is close.
  mostMovesToEstimate: 36,
  drawer,
  editor,
  sentences,
  teaching,
  topicOfMistake,
  overlay: { label: text.dots.chains.label, describe: describeChains },
  title: text.dots.title,
};
