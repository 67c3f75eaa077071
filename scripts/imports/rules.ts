// What may import what.

import { layerOf } from "./layers";
import { importsOf, type Sources } from "./read";

/** The one file that names every game. */
const REGISTRY = "www/games/index.ts";
/** Folders in which no file may import itself by way of others. */
const WITHOUT_CYCLES = ["src/handin/"];

/** A sentence for each breach of the rules. */
export function breaches(sources: Sources): string[] {
  const graph = new Map([...sources.keys()].map((file) => [file, importsOf(file, sources)]));
  const sentences = [...graph].flatMap(([file, imports]) => {
    const { name, row } = layerOf(file);
    if (row === undefined) return [`${name} is in no row of scripts/imports/layers.ts`];
    return imports.flatMap((imported) => {
      const reason = whyForbidden(file, imported) ?? whyCircular(file, imported, graph);
      return reason ? [`${file} imports ${imported}, ${reason}`] : [];
    });
  });
  return [...new Set(sentences)];
}

function whyForbidden(file: string, imported: string): string | undefined {
  const game = (path: string): string | undefined => path.match(/^www\/games\/[^/]+\//)?.[0];
  if (game(imported) && game(imported) !== game(file) && file !== REGISTRY)
    return `but only ${REGISTRY} may import from a game's folder`;

  const [from, to] = [layerOf(file), layerOf(imported)];
  if (from.name === to.name || (to.row ?? Infinity) < (from.row ?? 0)) return undefined;
  return `but ${to.name} is not in a row before ${from.name}`;
}

function whyCircular(
  file: string,
  imported: string,
  graph: Map<string, string[]>,
): string | undefined {
  if (!WITHOUT_CYCLES.some((folder) => file.startsWith(folder))) return undefined;
  // A loop over a set also visits what is added on the way.
  const reached = new Set([imported]);
  for (const each of reached) for (const next of graph.get(each) ?? []) reached.add(next);
  return reached.has(file) ? "which leads back to it" : undefined;
}
