import {
  degrees,
  IDENTITY,
  invalid,
  radians,
  rotation,
  show,
  suggest,
  type Vec3,
} from "@datumkit/cad/engine";
import {
  angle,
  coordinate,
  direction,
  fields,
  parseWith,
  point,
  quantity,
  resolve,
  resolveParameters,
} from "@datumkit/cad/toolkit";
import * as z from "zod";
import { Refusal } from "../bridge/channel.js";
import type { Details, Facts, Property, Setting } from "../bridge/protocol.js";
import type { OpenDocument } from "./open-document.js";
import { formulaOf, parametersOf, scopeOf } from "./parameters.js";

/** One value to be set: of a property, a sketch's constraint, or a parameter. */
export interface SetEdit {
  object?: string;
  property?: string;
  constraint?: string | number;
  parameter?: string;
  value: unknown;
  /** Drops the expression that drives it. */
  unbind?: boolean;
}

const anyNumber = quantity("number", { min: -1e12, max: 1e12 });
const NUMBERS: Record<string, z.ZodType> = { mm: coordinate, deg: angle };
const placement = fields({
  at: point.prefault([0, 0, 0]),
  axis: direction.prefault([0, 0, 1]),
  angle: angle.prefault(0),
});

type Read = <Value>(schema: z.ZodType) => Value;

function settingOf(
  { name, type, unit, choices, value: now }: Property,
  given: unknown,
  read: Read,
): Setting {
  if (choices) {
    if (choices.includes(given as string)) return given as string;
    throw invalid(`${name} cannot be ${JSON.stringify(given)}.`, suggest(String(given), choices));
  }
  if (type.includes("PropertyPlacement")) {
    const { at, axis, angle } = read<{ at: Vec3; axis: Vec3; angle: number }>(placement);
    return { frame: { ...rotation(IDENTITY.origin, axis, angle), origin: at } };
  }
  if (Array.isArray(now)) return { vector: read(point) };
  if (typeof now === "boolean") return read(z.boolean());
  if (type === "App::PropertyString") return read(z.string().max(10_000));
  if (/Integer|Percent/.test(type))
    return read(quantity("number", { min: -1e9, max: 1e9, whole: true }));
  if (typeof now === "number") return read(NUMBERS[unit ?? ""] ?? anyNumber);
  throw invalid(
    `${name} is not a number, a word or a place, so it cannot be set.`,
    "Remove the feature and add another, or use Python.",
  );
}

function expectUnbound(what: string, formula: string | undefined, { unbind }: SetEdit): void {
  if (formula && !unbind)
    throw invalid(
      `${what} follows ${formula}, which would overwrite a new value.`,
      'Set the parameter or the property that it follows, or add "unbind": true.',
    );
}

async function setCell(
  { bench }: OpenDocument,
  sheet: Facts,
  cell: Property,
  edit: SetEdit,
  read: Read,
) {
  expectUnbound(cell.alias ?? cell.name, formulaOf(cell), edit);
  // A cell with no unit may stand for a length or an angle, so it takes either.
  const schema =
    NUMBERS[cell.unit ?? ""] ??
    (cell.unit ? anyNumber : /deg|°|rad/.test(String(edit.value)) ? angle : coordinate);
  const value = read<number>(schema);
  if (cell.unit && !NUMBERS[cell.unit])
    throw invalid(
      `${cell.alias ?? cell.name} is neither a length nor an angle.`,
      "Use Python to set it.",
    );
  await bench.tell("fill_cells", {
    name: sheet.name,
    cells: { [cell.name]: cell.unit ? `=${value} ${cell.unit}` : String(value) },
    widths: {},
  });
}

async function setProperty(
  document: OpenDocument,
  item: Facts,
  key: string,
  edit: SetEdit,
  read: Read,
) {
  const { bench } = document;
  const { name, label } = item;
  const { properties, expressions } = await bench.tell("properties", { name });
  const property =
    properties.find((one) => one.alias === key) ?? properties.find((one) => one.name === key);
  if (!property)
    throw invalid(
      `"${label}" has no property "${key}".`,
      suggest(
        key,
        properties.filter(isShown).map((one) => one.name),
      ),
    );
  if (property.content !== undefined) return setCell(document, item, property, edit, read);
  if (property.modes.includes("ReadOnly"))
    throw invalid(
      `${key} of "${label}" is not in use, or is worked out by FreeCAD.`,
      "Set what decides it, such as its Type or its AttachmentOffset.",
    );
  const bound = Object.entries(expressions).filter(
    ([path]) => path.replace(/^\./, "").split(".")[0] === key,
  );
  expectUnbound(`${key} of "${label}"`, bound[0]?.[1], edit);
  const value = settingOf(property, edit.value, read);
  await bench.tell("assign", {
    name,
    values: {},
    expressions: Object.fromEntries(bound.map(([path]) => [path, null])),
  });
  await bench.set(name, { [key]: value });
  // FreeCAD clamps what is out of range, without a word.
  const kept = (await bench.tell("properties", { name })).properties.find(
    (one) => one.name === key,
  )?.value;
  if (typeof value === "number" && Math.abs((kept as number) - value) > 1e-9)
    throw invalid(
      `${key} of "${label}" cannot be ${show(value)}.`,
      `The nearest that FreeCAD takes is ${show(kept as number)}.`,
    );
}

/** Whether a property is one that a person would see. */
export const isShown = ({ modes, value, links }: Property) =>
  !modes.includes("Hidden") && (value !== undefined || links !== undefined);

/** A sketch's dimensions. They are numbered from 1, as FreeCAD shows them. */
export function dimensionsOf({ constraints, expressions }: Details) {
  return constraints.flatMap(({ type, name, value, driving }, index) => {
    if (!/Distance|Radius|Diameter|Angle/.test(type)) return [];
    const path = [
      `Constraints[${index}]`,
      `.Constraints[${index}]`,
      `.Constraints.${name}`,
      `Constraints.${name}`,
    ].find((one) => one in expressions);
    return {
      number: index + 1,
      name: name || undefined,
      type,
      value: type === "Angle" ? degrees(value) : value,
      driving,
      path,
      expression: path && expressions[path],
    };
  });
}

async function setConstraint(
  { bench }: OpenDocument,
  { name, label }: Facts,
  edit: SetEdit,
  read: Read,
) {
  const all = dimensionsOf(await bench.tell("properties", { name })).filter(
    ({ driving }) => driving,
  );
  const found = all.find(
    (one) => one.name === edit.constraint || String(one.number) === String(edit.constraint),
  );
  if (!found)
    throw invalid(
      `"${label}" has no dimension ${JSON.stringify(edit.constraint)}.`,
      suggest(
        String(edit.constraint),
        all.map((one) => one.name ?? String(one.number)),
      ),
    );
  expectUnbound(`That dimension of "${label}"`, found.expression, edit);
  if (found.path)
    await bench.tell("assign", { name, values: {}, expressions: { [found.path]: null } });
  const value = found.type === "Angle" ? radians(read(angle)) : read<number>(coordinate);
  await bench.tell("set_constraint", { name, index: found.number - 1, value });
}

/** Sets a value. It may have a unit, or be worked out from the document's parameters as they are now. */
export async function applySet(document: OpenDocument, edit: SetEdit): Promise<void> {
  const { object, property, constraint, parameter } = edit;
  const parameters = await parametersOf(document);
  const { lookup } = resolveParameters(scopeOf(parameters).written);
  const known = (name: string) => {
    if (parameters.some((one) => one.name === name)) return lookup(name);
    throw invalid(
      `"${name}" is neither a number nor a parameter of ${document.name}.`,
      "Inspect the present value, and give the new one as a number.",
    );
  };
  const read: Read = (schema) =>
    resolve(parseWith(schema, edit.value, ["value"]), known, ["value"]) as never;
  const item = object === undefined ? undefined : document.find(object);
  try {
    if (parameter !== undefined && property === undefined && constraint === undefined) {
      const [found, other] = parameters.filter(
        ({ name, holder }) => name === parameter && holder.name === (item ?? holder).name,
      );
      if (!found)
        throw invalid(
          `${document.name} has no parameter "${parameter}".`,
          suggest(
            parameter,
            parameters.map(({ name }) => name),
          ),
        );
      if (other)
        throw invalid(
          `Both "${found.holder.label}" and "${other.holder.label}" have "${parameter}".`,
          'Say which with "object".',
        );
      return await setProperty(document, found.holder, found.property.name, edit, read);
    }
    if (item && property !== undefined && (constraint ?? parameter) === undefined)
      return await setProperty(document, item, property, edit, read);
    if (item && constraint !== undefined && (property ?? parameter) === undefined)
      return await setConstraint(document, item, edit, read);
  } catch (error) {
    throw error instanceof Refusal
      ? invalid(
          `FreeCAD refuses that value: ${error.message}`,
          "Inspect the object, and try another.",
        )
      : error;
  }
  throw invalid(
    "It does not say what to set.",
    'Give "parameter"; or "object" with one of "property" and "constraint".',
  );
}
