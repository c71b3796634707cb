import { type Diagnostic, invalid } from "../diagnostic.js";
import { FILE_UNITS } from "../expressions/units.js";
import { show } from "../wording.js";

/** Millimetres in each unit of a drawing. A pixel is CSS's: 96 to the inch. */
export const DRAWING_UNITS = { ...FILE_UNITS, px: 25.4 / 96 } as const;

/** What is known about the unit of an imported file. */
export interface FileScale {
  name: string;
  /** Millimetres in one of the file's units, if it says. */
  stated?: number | undefined;
  /** The user's `units`. */
  given?: keyof typeof DRAWING_UNITS | undefined;
  /** Its extent along each axis, in its own numbers. */
  size: readonly number[];
  /** Whether pixels are among the choices. */
  px?: boolean;
}

/** Millimetres in one of a file's units. `given` overrides `stated`; with neither, it throws. */
export function scaleOfFile({ name, stated, given, size, px }: FileScale): {
  scale: number;
  diagnostics: Diagnostic[];
} {
  const sizeAt = (scale: number) => `${size.map((part) => show(part * scale)).join(" x ")} mm`;
  if (given === undefined) {
    if (stated !== undefined) return { scale: stated, diagnostics: [] };
    const choices = Object.entries(px ? DRAWING_UNITS : FILE_UNITS);
    const sizes = choices.map(([unit, scale]) => `"${unit}" makes it ${sizeAt(scale)}`);
    throw invalid(`${name} does not state its units.`, `Give "units": ${sizes.join("; ")}.`);
  }
  const scale = DRAWING_UNITS[given];
  if (stated === undefined || Math.abs(stated / scale - 1) < 1e-5)
    return { scale, diagnostics: [] };
  const warning: Diagnostic = {
    code: "units-overridden",
    severity: "warning",
    message: `By its own units ${name} is ${sizeAt(stated)}, but "${given}" makes it ${sizeAt(scale)}.`,
    hint: 'Remove "units" to go by the file.',
  };
  return { scale, diagnostics: [warning] };
}
