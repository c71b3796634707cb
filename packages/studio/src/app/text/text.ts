import { computed, effect } from "@preact/signals";
import { stored } from "../state/stored.js";
import de from "./de.json" with { type: "json" };
import en from "./en.json" with { type: "json" };

/** Names a text of the catalogues. */
export type TextKey = keyof typeof en;

/** The texts of each language, by its tag. */
export const catalogues: Record<string, Record<TextKey, string>> = { en, de };

/** A language's tag, or `system`. */
export const chosenLanguage = stored("language", "system");

const baseOf = (tag: string) => tag.split("-")[0] as string;

// The browser's own tag keeps its region, which decides how numbers and dates are written.
const locale = computed(
  () =>
    [chosenLanguage.value, ...navigator.languages].find((tag) =>
      Object.hasOwn(catalogues, baseOf(tag)),
    ) ?? "en",
);

/** The language that is shown. */
export const language = computed(() => baseOf(locale.value));

effect(() => {
  document.documentElement.lang = language.value;
});

/** A text in the language that is shown, with each `{name}` filled in. */
export function t(key: TextKey, values: Record<string, string | number> = {}): string {
  const text = (catalogues[language.value] ?? en)[key];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** The text for a word that the server gives, or that word itself if there is none. */
export function wordFor(group: string, word: string): string {
  const key = `${group}.${word}`;
  return Object.hasOwn(en, key) ? t(key as TextKey) : word;
}

/** A number as the reader writes it. */
export function number(value: number, options: Intl.NumberFormatOptions = {}): string {
  return value.toLocaleString(locale.value, { maximumFractionDigits: 2, ...options });
}

/** Three lengths, as a size. */
export function size(lengths: readonly number[]): string {
  return `${lengths.map((length) => number(length)).join(" × ")} mm`;
}

/** The size of a box. */
export function sizeOfBox({ min, max }: Record<"min" | "max", readonly number[]>): string {
  return size(max.map((end, axis) => end - (min[axis] as number)));
}

/** A time of today, or else a date with its time. */
export function moment(time: string): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale.value, {
    timeStyle: "short",
    dateStyle: isToday ? undefined : "medium",
  });
}
