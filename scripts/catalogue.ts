// Compiles the catalogues of ICU messages. Run by itself, it writes their types for the checker.
//
// www/text/en/share.json becomes `text.share`, and www/games/dots/en.json becomes `text.dots`.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import compile from "icu-minify/compile";

interface Messages {
  [key: string]: string | Messages;
}

/** How the names begin of the catalogues that only the teacher's page carries. */
const TEACHERS = "teach";

/** The compiled messages of one page, as the JSON that www/text/index.ts reads. */
export function compiledCatalogue(page: "player" | "teacher"): string {
  const carried = Object.entries(catalogues()).filter(
    ([name]) => page === "teacher" || !name.startsWith(TEACHERS),
  );
  return JSON.stringify(compiled(Object.fromEntries(carried)));
}

function catalogues(): Messages {
  const files = [
    ...readdirSync("www/text/en").map((file) => [basename(file, ".json"), `www/text/en/${file}`]),
    ...readdirSync("www/games").map((game) => [game, `www/games/${game}/en.json`]),
  ];
  return Object.fromEntries(
    files.flatMap(([name, path = ""]) =>
      existsSync(path) ? [[name, JSON.parse(readFileSync(path, "utf8"))]] : [],
    ),
  );
}

function compiled(messages: Messages): object {
  const entries = Object.entries(messages).map(([key, message]) => {
    try {
      return [key, typeof message === "string" ? compile(message) : compiled(message)];
    } catch (cause) {
      throw new Error(`the message "${key}" can't be compiled`, { cause });
    }
  });
  return Object.fromEntries(entries);
}

function declaration(messages: string | Messages): string {
  if (typeof messages !== "string") {
    const members = Object.entries(messages).map(
      ([key, message]) => `${JSON.stringify(key)}: ${declaration(message)};\n`,
    );
    return `{\n${members.join("")}}`;
  }
  const fields = [...new Set(parse(messages).flatMap(argumentsOf))];
  return fields.length > 0 ? `(values: { ${fields.join("; ")} }) => string` : "() => string";
}

/** Each argument in a part of a message, as `name: type`. */
function argumentsOf(part: MessageFormatElement): string[] {
  switch (part.type) {
    case TYPE.literal:
    case TYPE.pound:
      return [];
    case TYPE.argument:
      return [`${part.value}: string`];
    case TYPE.number:
      return [`${part.value}: number`];
    case TYPE.date:
    case TYPE.time:
      return [`${part.value}: Date`];
    case TYPE.select:
    case TYPE.plural:
      return [
        `${part.value}: ${part.type === TYPE.plural ? "number" : "string"}`,
        ...Object.values(part.options).flatMap((option) => option.value.flatMap(argumentsOf)),
      ];
    case TYPE.tag:
      throw new Error(`a message is plain text, but one has the tag <${part.value}>`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  mkdirSync("target/page", { recursive: true });
  writeFileSync(
    "target/page/catalogue.d.ts",
    `export type Catalogue = ${declaration(catalogues())};\n`,
  );
}
