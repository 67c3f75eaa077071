// The `search` setting, such as "depth3,pruning,ordering,step12": one moment of one search.

import { shortened, text } from "../text";

export interface SearchSetting {
  depth: number;
  pruning: boolean;
  ordering: boolean;
  step: number;
}

export const DEEPEST = 8;
const FIRST_DEPTH = 2;

/** Reads the words in any order, or throws. The word "end" stands for the last step. */
export function readSearch(words: string): SearchSetting {
  const search = { depth: FIRST_DEPTH, pruning: false, ordering: false, step: 0 };
  for (const word of words.toLowerCase().match(/[^\s,]+/g) ?? []) {
    const [, name, digits] = /^(depth|step)(\d+)$/.exec(word) ?? [];
    const number = Number(digits);
    if (word === "pruning" || word === "ordering") search[word] = true;
    else if (word === "end") search.step = Infinity;
    else if (name === "step") search.step = number;
    else if (number >= 1 && number <= DEEPEST) search.depth = number;
    else throw new Error(text.search.unknownWord({ word: shortened(word), deepest: DEEPEST }));
  }
  return search;
}

export function writeSearch({ depth, pruning, ordering, step }: SearchSetting): string {
  const words = [
    `depth${depth}`,
    pruning && "pruning",
    ordering && "ordering",
    step === Infinity ? "end" : step && `step${step}`,
  ];
  return words.filter(Boolean).join(",");
}
