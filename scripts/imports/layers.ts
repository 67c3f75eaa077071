// The layers, as in docs/architecture.md. Each imports only from the rows before its own.

/** `*` stands for the files at the top of www/. */
const PAGE = [
  ["host", "install"],
  ["text"],
  ["ui", "thinking"],
  ["network"],
  ["drawing"],
  ["games"],
  ["library"],
  ["stage"],
  ["board", "widgets"],
  ["screen"],
  ["play", "analysis", "lessons", "homework", "online", "share"],
  ["class"],
  ["*"],
  ["teach"],
];

const CRATE = [
  ["notation"],
  ["seed"],
  ["game"],
  ["terminal_text"],
  ["maxit", "dots"],
  ["record"],
  ["problem"],
  ["engine"],
  ["documents"],
  ["session", "homework"],
  ["open", "handin"],
  ["marking", "pairing"],
  ["wasm", "server"],
  ["cli"],
  ["lib", "main"],
];

export interface Layer {
  name: string;
  /** `undefined` if the table doesn't list it. */
  row: number | undefined;
}

export function layerOf(file: string): Layer {
  const [root, top = "", inner] = file.split("/");
  const isPage = root === "www";
  const name = isPage && inner === undefined ? "*" : top.replace(/\.rs$/, "");
  const row = (isPage ? PAGE : CRATE).findIndex((names) => names.includes(name));
  return { name: `${root}/${name}`, row: row < 0 ? undefined : row };
}
