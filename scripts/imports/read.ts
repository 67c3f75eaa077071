// Which files a source file imports. It reads formatted code, and so needs no parser.

import { posix } from "node:path";

/** The text of each source file, by its path from the project's root. */
export type Sources = Map<string, string>;

/** The files that `file` imports, whether for values or only for types. */
export function importsOf(file: string, sources: Sources): string[] {
  const code = (sources.get(file) ?? "").replace(/^\s*(\/\/|\/\*|\* ).*/gm, "");
  const imports = file.endsWith(".rs") ? inRust : inTypeScript;
  return [...new Set(imports(file, code, sources))].filter((other) => other !== file);
}

function inTypeScript(file: string, code: string, sources: Sources): string[] {
  return [...code.matchAll(/\b(?:from|import)\s*\(?\s*"(\.[^"]*)"/g)].map(([, name = ""]) => {
    const path = posix.join(posix.dirname(file), name);
    const candidates = [`${path}.ts`, `${path}.d.ts`, posix.join(path, "index.ts")];
    return candidates.find((candidate) => sources.has(candidate)) ?? path;
  });
}

function inRust(file: string, code: string, sources: Sources): string[] {
  // Unit tests come last in a file, and may use anything.
  const [product = ""] = code.split(/^#\[cfg\(test\)\]\nmod tests \{/m);
  const paths = withoutBraces(product).match(/\b(?:crate|super)(?:::\w+)+/g) ?? [];
  const children = [...product.matchAll(/\bmod (\w+);/g)].map(([, name]) => `self::${name}`);
  return [...paths, ...children].map((path) => rustFile(file, path, sources));
}

/** Writes `a::{b, c::{d, e}}` out as `a::b,a::c::d,a::c::e`, from the innermost braces outwards. */
function withoutBraces(code: string): string {
  const expanded = code.replace(/([\w:]+)::\{([^{}]*)\}/g, (_, prefix: string, items: string) =>
    items
      .split(",")
      .flatMap((item) => (item.trim() ? [`${prefix}::${item.trim()}`] : []))
      .join(),
  );
  return expanded === code ? code : withoutBraces(expanded);
}

/** The file of the innermost module in `path`, which is written in `file`. */
function rustFile(file: string, path: string, sources: Sources): string {
  let module = file.replace(/(\/(mod|lib))?\.rs$/, "");
  for (const name of path.split("::")) {
    if (name === "crate") module = "src";
    else if (name !== "self") module = posix.join(module, name === "super" ? ".." : name);
  }
  for (; module.startsWith("src/"); module = posix.dirname(module)) {
    const found = [`${module}.rs`, `${module}/mod.rs`].find((name) => sources.has(name));
    if (found) return found;
  }
  const original = rootExports(sources).find((each) => each.endsWith(`::${path.split("::")[1]}`));
  return original ? rustFile(file, `crate::${original}`, sources) : "src/lib.rs";
}

/** The paths that lib.rs exports again, so that `crate::Record` is `record::Record`. */
function rootExports(sources: Sources): string[] {
  const lines = withoutBraces(sources.get("src/lib.rs") ?? "").matchAll(/^pub use (.*);/gm);
  return [...lines].flatMap(([, paths = ""]) => paths.split(","));
}
