// The choices in Settings that are about this device, and not about one game.

import { type Preference, prefers, setPreference } from "../host/preferences";
import type { Stage } from "../stage/mode";
import { text } from "../text";
import { button, h } from "../ui/dom";
import { checkbox, row } from "../ui/fields";

export function preferenceFields(stage: Stage): HTMLElement {
  const field = (preference: Preference, label: string): HTMLElement =>
    checkbox(label, prefers(preference), (isOn) => {
      setPreference(preference, isOn);
      stage.redraw();
    });
  const { confirmMoves, pinTyping, sounds } = text.play.settings;
  return h(
    "div",
    {},
    row(
      checkbox(sounds(), stage.sounds.isOn, (isOn) => stage.sounds.turn(isOn)),
      stage.fullScreen.isAllowed && fullScreenButton(stage),
    ),
    field("confirmMoves", confirmMoves()),
    field("typing", pinTyping()),
  );
}

function fullScreenButton(stage: Stage): HTMLElement {
  const { fullScreen, leaveFullScreen, noFullScreen } = text.play.settings;
  const { isOn } = stage.fullScreen;
  const change = (): void => {
    stage.close();
    stage.fullScreen.turn(!isOn).catch(() => stage.warn(noFullScreen()));
  };
  return button(isOn ? leaveFullScreen() : fullScreen(), change, { class: "at-end" });
}
