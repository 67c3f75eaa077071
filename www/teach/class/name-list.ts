// Several pupils in one sentence.

import { listed, text } from "../../text";

const NAMES_SHOWN = 5;

/** The arguments of a message about these pupils. Of many, it names the first few. */
export function someOf(all: string[]): { names: string; count: number } {
  const more = all.length - NAMES_SHOWN;
  const others = more > 0 ? [text.teachClass.attention.others({ count: more })] : [];
  const names = listed([...all.slice(0, NAMES_SHOWN), ...others], "conjunction");
  return { names, count: all.length };
}
