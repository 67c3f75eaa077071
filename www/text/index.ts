// Every sentence that a person reads, as a function of its named arguments:
// `text.ui.saveByHand({ file })`. scripts/catalogue.ts compiles them and declares their types.

import format, {
  type CompiledMessage,
  type FormatOptions,
  type FormatValues,
} from "icu-minify/format";
import type { Catalogue } from "#catalogue";

export const LANGUAGE = "en";

interface Compiled {
  [key: string]: CompiledMessage | Compiled;
}

const numberFormat = cached((options?: Intl.NumberFormatOptions) => {
  const numbers = new Intl.NumberFormat(LANGUAGE, options);
  const plain = numbers.format;
  // Intl writes a hyphen, which is easy to miss and is not read out as a minus.
  const withMinus = (value: number): string => plain(value).replace("-", "−");
  return Object.defineProperty(numbers, "format", { value: withMinus });
});
const pluralRules = cached((type?: Intl.PluralRuleType) => {
  const rules = new Intl.PluralRules(LANGUAGE, { type });
  return Object.defineProperty(rules, "select", { value: cached(rules.select.bind(rules)) });
});
const dateFormat = cached(
  (options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(LANGUAGE, options),
);

const BETWEEN_THOUSANDS = /\B(?=(\d{3})+$)/g;

/** A message asks no more of its formatter than this. */
const NUMERALS = { format: numeral } as Intl.NumberFormat;

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: (_, options) => (options ? numberFormat(options) : NUMERALS),
    getPluralRules: (_, options) => pluralRules(options?.type),
    getDateTimeFormat: (_, options) => dateFormat(options),
  },
  formats: { dateTime: { medium: { dateStyle: "medium" } } },
};

export const text = asFunctions(JSON.parse(BUILT_CATALOGUE)) as Catalogue;

/** A number by itself, with a real minus sign. */
export function numeral(value: number): string {
  if (!Number.isSafeInteger(value)) return numberFormat(undefined).format(value);
  // Play needs only whole numbers, and a page's first Intl formatter takes 25 ms to make.
  return String(value).replace("-", "−").replace(BETWEEN_THOUSANDS, ",");
}

/** "+3" if it is proved, "≈+3" if it is an estimate. */
export function figure(value: number, exact: boolean): string {
  return `${exact ? "" : "≈"}${numberFormat({ signDisplay: "exceptZero" }).format(value)}`;
}

/** "A, B, and C" as a conjunction, or "A, B, C" as units. */
export function listed(items: string[], type: "conjunction" | "unit"): string {
  return type === "unit" ? items.join(", ") : new Intl.ListFormat(LANGUAGE).format(items);
}

/** Whole sentences, one after another. Those that are missing leave no gap. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** Someone's own words, cut short enough to quote in a message. */
export function shortened(words: string): string {
  return words.length > 40 ? `${words.slice(0, 40)}…` : words;
}

function asFunctions(messages: Compiled): object {
  const entries = Object.entries(messages).map(([key, message]) => [
    key,
    typeof message === "string" || Array.isArray(message)
      ? (values?: FormatValues) => format(message, LANGUAGE, values, OPTIONS)
      : asFunctions(message),
  ]);
  return Object.fromEntries(entries);
}

/** Intl is slow enough to stall a board with 840 lines to describe, so nothing is asked twice. */
function cached<Question, Answer>(ask: (question: Question) => Answer): typeof ask {
  const answers = new Map<unknown, Answer>();
  return (question) => {
    const key = typeof question === "object" ? JSON.stringify(question) : question;
    const answer = answers.get(key) ?? ask(question);
    answers.set(key, answer);
    return answer;
  };
}
