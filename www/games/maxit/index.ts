// MaxIt, and the classic variant with a marker and negative numbers.

import { text } from "../../text";
import type { Game, ViewOf } from "../game";
import { drawer } from "./drawer";
import { sentences } from "./sentences";

export const maxit: Game<ViewOf<"maxit">> = {
  tab: "maxit",
  needsFairMatch: true,
  canEstimateOpening: true,
  drawer,
  sentences,
  title: text.maxit.title,
  rules: () => Object.values(text.maxit.rules).map((rule) => rule()),
};

export const classicMaxit: Game<ViewOf<"maxit">> = {
  ...maxit,
  title: text.maxit.classicTitle,
  rules: () => Object.values(text.maxit.classicRules).map((rule) => rule()),
};
