// @ts-expect-error The library has no types; `Parsed` describes what is used of it.
import library from "dxf";
import { invalid } from "../diagnostic.js";

interface Point {
  x?: number;
  y?: number;
  z?: number;
}

/** An entity as the `dxf` library gives it. Which fields it has depends on its type. */
export interface Entity extends Point {
  type: string;
  layer?: string;
  visible?: boolean;
  paperSpace?: number;
  /** The name of a type that holds no outline, or that the library cannot read. */
  lineTypeName?: string;
  extrusionX?: number;
  extrusionY?: number;
  extrusionZ?: number;
  start?: Point;
  end?: Point;
  r?: number;
  startAngle?: number;
  endAngle?: number;
  majorX?: number;
  majorY?: number;
  axisRatio?: number;
  closed?: boolean;
  polygonMesh?: boolean;
  polyfaceMesh?: boolean;
  vertices?: (Point & { bulge?: number })[];
  controlPoints?: Point[];
  degree?: number;
  knots?: number[];
  weights?: number[];
  block?: string;
  scaleX?: number;
  scaleY?: number;
  rotation?: number;
  columnCount?: number;
  rowCount?: number;
  columnSpacing?: number;
  rowSpacing?: number;
}

/** A parsed DXF file. Names of blocks are in lower case. */
export interface Parsed {
  header: { insUnits?: number };
  tables: { layers: Record<string, { name: string; colorNumber?: number; flags?: number }> };
  blocks: (Point & { name?: string; xref?: string; entities?: Entity[] })[];
  entities: Entity[];
}

type Group = [code: number, value: string];

const GEOMETRY = new Set(
  "LINE CIRCLE ARC ELLIPSE SPLINE LWPOLYLINE POLYLINE VERTEX INSERT BLOCK ENDBLK".split(" "),
);
const AGAIN = "Export it again as ASCII DXF.";

function recordsOf(name: string, text: string): Group[][] {
  if (text.startsWith("AutoCAD Binary DXF")) {
    throw invalid(
      `${name} is a binary DXF file, which cannot be read.`,
      "Save it as ASCII DXF: in AutoCAD, choose ASCII under Tools > Options in the Save As dialog.",
    );
  }
  if (/^AC10\d\d/.test(text)) throw invalid(`${name} is a DWG file, not a DXF file.`, AGAIN);
  const lines = text.trimStart().split(/\r*\n|\r/);
  const records: Group[][] = [];
  for (let index = 0; index + 1 < lines.length; index += 2) {
    const [written = "", value = ""] = [lines[index]?.trim(), lines[index + 1]?.trim()];
    if (!written && lines.slice(index).every((rest) => !rest.trim())) break;
    const refuse = (line: number, found: string, wanted: string) =>
      invalid(
        `${name} is not a sound DXF file: line ${line} has ${JSON.stringify(found.slice(0, 30))} in place of ${wanted}.`,
        AGAIN,
      );
    if (!/^-?\d+$/.test(written)) throw refuse(index + 1, written, "a group code");
    const code = Number(written);
    const isMeasure = code >= 10 && code < 60 && GEOMETRY.has(records.at(-1)?.[0]?.[1] ?? "");
    if (isMeasure && !Number.isFinite(Number(value || Number.NaN))) {
      throw refuse(index + 2, value, "a number");
    }
    if (code === 0 && value.toUpperCase() === "EOF") break;
    if (code === 0) records.push([[0, value.toUpperCase()]]);
    else records.at(-1)?.push([code, value]);
  }
  if (records.at(-1)?.[0]?.[1] === "ENDSEC") return records;
  throw invalid(`${name} is cut short, or is not a DXF file.`, AGAIN);
}

// The library silently drops types that it does not know, reads the frame of a smoothed polyline as
// part of it, and takes any value "BLOCK" for the start of one. So it is shown only safe records.
function screened(record: Group[]): Group[] {
  const type = record[0]?.[1] ?? "";
  if (type === "SEQEND") return [];
  if (!GEOMETRY.has(type)) {
    return [[0, "POINT"], ...record.filter(([code]) => [8, 60, 67].includes(code)), [6, type]];
  }
  const has = (wanted: number) => record.some(([code]) => code === wanted);
  if (type === "SPLINE" && !has(10) && !has(12) && !has(13)) {
    // It also drops fit points, so they are passed as control points of degree 0.
    const points = record.map(
      ([code, value]): Group => [[11, 21, 31].includes(code) ? code - 1 : code, value],
    );
    if (has(11)) return screened([...points, [71, "0"]]);
  }
  const isFrame = type === "VERTEX" && record.some(([code, flags]) => code === 70 && +flags & 16);
  // Some programs put their own data, under the same codes, after code 101.
  const end = record.findIndex(([code]) => code === 101);
  return (isFrame ? [] : record.slice(0, end < 0 ? undefined : end)).map(([code, value]) => [
    code,
    code === 2 || (code > 0 && value === "BLOCK") ? value.toLowerCase() : value,
  ]);
}

/** Parses the text of a DXF file, or throws a `Fault` that says what is wrong with it. */
export function parseDxf(name: string, text: string): Parsed {
  const disorder = () =>
    invalid(`${name} is not a sound DXF file: its records are out of order.`, AGAIN);
  let section = "";
  const groups = recordsOf(name, text).flatMap((record, index, records) => {
    const type = record[0]?.[1];
    // The library would add a stray vertex to whichever polyline came last.
    const previous = records[index - 1]?.[0]?.[1];
    if (type === "VERTEX" && previous !== "POLYLINE" && previous !== "VERTEX") throw disorder();

    if (type === "SECTION") section = record[1]?.[1] ?? "";
    if (!["HEADER", "TABLES", "BLOCKS", "ENTITIES"].includes(section)) return [];
    const isEntity = /BLOCKS|ENTITIES/.test(section) && type !== "SECTION" && type !== "ENDSEC";
    return isEntity ? screened(record) : record;
  });
  try {
    return library.parseString(groups.map((group) => group.join("\n")).join("\n"));
  } catch {
    throw disorder();
  }
}
