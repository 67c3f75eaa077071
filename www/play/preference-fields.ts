// The choices in Settings that hold for every game in this browser.

import { type Preference, prefers, setPreference } from "../host/preferences";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import { h } from "../ui/dom";
import { checkbox } from "../ui/fields";

export function preferenceFields(stage: Stage): HTMLElement {
  const field = (preference: Preference, label: string): HTMLElement =>
    checkbox(label, prefers(preference), (isOn) => {
      setPreference(preference, isOn);
      stage.redraw();
    });
  const { confirmMoves, pinTyping } = text.play.settings;
  return h("div", {}, field("confirmMoves", confirmMoves()), field("typing", pinTyping()));
}
