// The worker's script. Its first message is the compiled wasm, and every later one is a command.

import { initSync } from "#rust";
import { type Command, Runner } from "./runner";

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  initSync({ module });
  const runner = new Runner((progress) => self.postMessage(progress));
  self.onmessage = ({ data: command }: MessageEvent<Command>) => runner.run(command);
  self.postMessage("ready");
};
