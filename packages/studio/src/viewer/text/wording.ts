import { english, type Messages } from "./english.js";
import { german } from "./german.js";

const LANGUAGES = new Map([["de", german]]);

/** The language of an element: the nearest `lang` above it, through shadow roots, or else the browser's. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const stated = element.closest("[lang]")?.getAttribute("lang");
  return stated || (host ? languageOf(host) : navigator.language);
}

function localeOf(language: string): Intl.Locale {
  try {
    return new Intl.Locale(language.replaceAll("_", "-"));
  } catch {
    // A page's `lang` may hold anything.
    return new Intl.Locale("en");
  }
}

/** Texts and figures in one language. */
export class Wording {
  readonly #messages: Messages;
  readonly #numbers: Intl.NumberFormat;

  constructor(language: string, overrides: Partial<Messages>) {
    const locale = localeOf(language);
    this.#messages = { ...(LANGUAGES.get(locale.language) ?? english), ...overrides };
    // Without groups, "1.000" cannot be taken for a thousand, nor "1,000" for one.
    this.#numbers = new Intl.NumberFormat(locale, {
      maximumFractionDigits: 3,
      useGrouping: false,
      signDisplay: "negative",
    });
  }

  text(key: keyof Messages, values: Record<string, string> = {}): string {
    return this.#messages[key].replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  length(value: number): string {
    return `${this.number(value)} mm`;
  }
}
