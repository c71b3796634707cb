import { InvalidArgumentError, Option } from "commander";

/** Collects the values of an option that is given several times. */
export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];
/** The same, where each may be a list. */
export const commaList = (value: string, earlier: string[] = []) => [
  ...earlier,
  ...value.split(","),
];

/** Parses a number above zero. */
export function positive(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 1e6) return value;
  throw new InvalidArgumentError("Give a number above zero, up to a million.");
}

/** Parses a port. */
export function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("Give a whole number up to 65535, or 0 for a free port.");
}

/** Collects name=value pairs. */
export function setting(
  text: string,
  earlier: Record<string, string> = {},
): Record<string, string> {
  const [, name, value] = /^\s*([^=]+?)\s*=(.+)$/s.exec(text) ?? [];
  if (name && value) return { ...earlier, [name]: value };
  throw new InvalidArgumentError('Write name=value, such as bolts=8 or "wall=1/8 in".');
}

/** `--set`. */
export const set = () =>
  new Option("--set <name=value>", "replace a parameter; may be repeated").argParser(setting);

/** `--units`. */
export const units = () =>
  new Option("--units <unit>", "the unit of an STL file").choices(["mm", "cm", "m", "in", "ft"]);
