// What a key press means, whatever the keyboard's layout.

/**
 * The Latin letter that a key stands for, in lower case. A layout with Latin letters is taken at
 * its word, wherever it puts them. Any other has them printed where a US keyboard does.
 */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return (isOtherScript ? code.replace(/^Key/, "") : key).toLowerCase();
}

export function isInField({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("input, select, textarea");
}

/** Whether the control that has the focus needs the letters and arrows. A tick box doesn't. */
export function isTyping(event: KeyboardEvent): boolean {
  const { target } = event;
  return isInField(event) && !(target instanceof HTMLInputElement && target.type === "checkbox");
}
