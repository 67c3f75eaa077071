// The icons for a home screen, drawn from one SVG.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** In pixels. The manifest names the first two; iOS takes the last. */
const WIDTHS = { "gridplay-192.png": 192, "gridplay-512.png": 512, "apple-touch-icon.png": 180 };

/** Each icon's file name and PNG. */
export async function drawIcons(): Promise<[string, Uint8Array][]> {
  const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  await initWasm(readFileSync(wasm));
  const picture = readFileSync("www/install/icon.svg", "utf8");
  return Object.entries(WIDTHS).map(([name, value]) => [
    name,
    new Resvg(picture, { fitTo: { mode: "width", value } }).render().asPng(),
  ]);
}
