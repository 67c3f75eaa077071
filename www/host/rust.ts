// Starts the wasm that is inside this script, once for all the elements on a page.

import init from "#rust";

let loading: Promise<WebAssembly.Module> | undefined;

/** Resolves when the functions of "#rust" may be called. The module is there for the worker. */
export function loadRust(): Promise<WebAssembly.Module> {
  loading ??= load();
  return loading;
}

async function load(): Promise<WebAssembly.Module> {
  const deflated = new Blob([fromBase64(BUILT_WASM)]);
  const stream = deflated.stream().pipeThrough(new DecompressionStream("deflate"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  await init({ module_or_path: module });
  return module;
}

/** Older browsers lack the quick way. */
function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}
