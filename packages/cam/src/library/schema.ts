import {
  choice,
  fields,
  identifier,
  quantity,
  size,
  triple,
  type Values,
} from "@datumkit/cad/toolkit";
import * as z from "zod";
import { DIALECTS } from "../gcode/codes.js";

/** A plain number in a range. */
export const between = (min: number, max: number) => z.number().min(min).max(max);

/** What is cut. */
export const materialSchema = fields({
  id: identifier,
  aliases: z.array(identifier).max(20).optional(),
  speed: between(1, 5000).describe("The cutting speed of carbide, in m/min."),
  chip: between(1e-4, 0.1).describe("The feed for each tooth, as a share of the tool's diameter."),
  depth: between(0.01, 3).describe("The depth of a slotting pass, in diameters."),
  energy: between(0.001, 20).default(1).describe("To cut it, in J/mm³."),
  coolant: choice("flood", "mist", "none").default("none"),
});

/** A tool in its holder. */
export const cutterSchema = fields({
  id: identifier,
  kind: choice("endmill", "drill", "countersink"),
  diameter: quantity("length", { min: 0.1, max: 200 }),
  fluteLength: size,
  stickout: size.describe("From the tip to the holder."),
  holderDiameter: size.prefault(40),
  flutes: z.int().min(1).max(20).default(2),
  angle: between(30, 170)
    .optional()
    .describe("Of the point: 118 for a drill, 90 for a countersink."),
  substrate: choice("carbide", "hss").default("carbide"),
  number: z.int().min(1).max(999).optional().describe("Its T number, if that is fixed."),
});

/** A three-axis mill. */
export const machineSchema = fields({
  id: identifier,
  travel: triple(size),
  minRpm: between(0, 1e5).default(0),
  maxRpm: between(100, 1e5),
  maxFeed: between(10, 1e5).describe("In mm/min."),
  rapid: between(10, 2e5).default(5000).describe("In mm/min."),
  acceleration: between(1, 1e5).default(500).describe("In mm/s²."),
  toolChange: between(0, 3600).default(30).describe("In seconds."),
  power: between(0.01, 200).default(1).describe("Of the spindle, in kW."),
  maxToolDiameter: size.prefault(20),
  hasCoolant: z.boolean().default(false),
  lengthOffsets: z.boolean().default(true).describe("Whether tools are measured, and need G43."),
  post: choice(...DIALECTS).default("linuxcnc"),
});

/** What is cut, and how readily. */
export type Material = Values<typeof materialSchema>;
/** A tool in its holder, in millimetres. */
export type Cutter = Values<typeof cutterSchema>;
/** A three-axis mill and its limits. */
export type Machine = Values<typeof machineSchema>;

/** How far a tool's point rises for each millimetre from its axis. An end mill's is flat. */
export function slopeOf({ kind, angle = kind === "drill" ? 118 : 90 }: Cutter): number {
  return kind === "endmill" ? 0 : 1 / Math.tan((angle * Math.PI) / 360);
}
