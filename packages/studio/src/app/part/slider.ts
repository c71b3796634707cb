import type { Written } from "@datumkit/cad/engine";
import type { Parameter } from "@datumkit/cad/toolkit";

/** A value that is a plain number, perhaps with a unit. */
export interface Literal {
  amount: number;
  unit: string;
}

/** The number and unit of a written value, unless it is a formula. */
export function literalOf(written: Written): Literal | undefined {
  if (typeof written === "number") return { amount: written, unit: "" };
  const [, amount, unit = ""] = /^\s*(-?\d*\.?\d+)\s*([a-zµ°]*)\s*$/i.exec(written) ?? [];
  return amount === undefined ? undefined : { amount: Number(amount), unit };
}

/** A literal as it goes into a design. */
export function writtenOf({ amount, unit }: Literal): Written {
  return unit ? `${amount} ${unit}` : amount;
}

/** What a person has typed, as it goes into a design. `hasComma` is for those who write 2,5. */
export function typedValue(text: string, hasComma: boolean): Written {
  // 1,000 may be one or a thousand, so it is left for the design's own error to ask about.
  const isDecimal = hasComma && /^\s*-?(\d+,(\d{1,2}|\d{4,})|0,\d+)\s*[a-zµ°]*\s*$/i.test(text);
  const written = (isDecimal ? text.replace(",", ".") : text).trim();
  const literal = literalOf(written);
  return literal ? writtenOf(literal) : written;
}

/** A slider's range, from about half to twice a value, with that value on one of its steps. */
export function rangeAround(
  amount: number,
  kind: Parameter["kind"],
): { min: number; max: number; step: number } {
  const magnitude = Math.abs(amount) || 10;
  const isWhole = kind === "count" || (kind === undefined && Number.isInteger(amount));
  const step = isWhole ? 1 : 10 ** Math.floor(Math.log10(magnitude / 20));
  const stepsIn = (share: number) => Math.ceil((magnitude * share) / step) * step;
  const tidy = (value: number) => Number(value.toPrecision(12));
  const [below, above] = amount > 0 ? [0.5, 1] : [1, amount < 0 ? 0.5 : 1];
  const min = tidy(amount - stepsIn(below));
  return {
    min: kind === "count" ? Math.max(min, Math.min(1, amount)) : min,
    max: tidy(amount + stepsIn(above)),
    step: tidy(step),
  };
}
