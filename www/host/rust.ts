// Starts the wasm that is inside this script, once for all the elements on a page.

import init from "#rust";

let loading: Promise<WebAssembly.Module> | undefined;

/** Resolves when the functions of "#rust" may be called. The module is there for the worker. */
export function loadRust(): Promise<WebAssembly.Module> {
  loading ??= load();
  return loading;
}

async function load(): Promise<WebAssembly.Module> {
  const deflated = Uint8Array.from(atob(BUILT_WASM), (byte) => byte.charCodeAt(0));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
