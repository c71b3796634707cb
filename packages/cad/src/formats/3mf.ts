import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Mesh } from "../engine/mesh.js";
import type { SoundMesh } from "../mesh/bodies.js";
import { bodyColor } from "../pictures/colors.js";
import { escapeXml } from "./xml.js";

const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const MODEL = "3D/3dmodel.model";
const TYPES = `${XML}<Types xmlns="${PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>`;
const RELATIONSHIPS = `${XML}<Relationships xmlns="${PACKAGE}/relationships">
<Relationship Id="model" Target="/${MODEL}" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>`;

/** The materials have the id 1, and the objects follow. */
const objectId = (index: number) => index + 2;

function objectOf({ body, welded: { positions, triangles } }: SoundMesh, index: number): string {
  // Nine digits tell any two single-precision numbers apart.
  const number = (at: number) => Number(positions[at]?.toPrecision(9));
  const lines = [
    `<object id="${objectId(index)}" type="model" name="${escapeXml(body.name)}" pid="1" pindex="${index}"><mesh><vertices>`,
  ];
  for (let at = 0; at < positions.length; at += 3)
    lines.push(`<vertex x="${number(at)}" y="${number(at + 1)}" z="${number(at + 2)}"/>`);
  lines.push("</vertices><triangles>");
  for (let at = 0; at < triangles.length; at += 3)
    lines.push(
      `<triangle v1="${triangles[at]}" v2="${triangles[at + 1]}" v3="${triangles[at + 2]}"/>`,
    );
  lines.push("</triangles></mesh></object>");
  return lines.join("\n");
}

/** A 3MF file in millimetres, with a named and coloured object for each body. */
export function write3mf(title: string, meshes: readonly SoundMesh[]): Uint8Array {
  const materials = meshes.map(
    ({ body }, index) =>
      `<base name="${escapeXml(body.name)}" displaycolor="${bodyColor(body, index).toUpperCase()}"/>`,
  );
  const model = `${XML}<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<metadata name="Title">${escapeXml(title)}</metadata>
<metadata name="Application">datumkit</metadata>
<resources>
<basematerials id="1">${materials.join("")}</basematerials>
${meshes.map(objectOf).join("\n")}
</resources>
<build>${meshes.map((_, index) => `<item objectid="${objectId(index)}"/>`).join("")}</build>
</model>`;
  return zipSync(
    {
      "[Content_Types].xml": strToU8(TYPES),
      "_rels/.rels": strToU8(RELATIONSHIPS),
      [MODEL]: strToU8(model),
    },
    // A fixed date gives the same part the same bytes.
    { level: 3, mtime: new Date(2000, 0, 1) },
  );
}

/** The meshes of a file that {@link write3mf} wrote. */
export function readOwn3mf(bytes: Uint8Array): Mesh[] {
  const objects = strFromU8(unzipSync(bytes)[MODEL] as Uint8Array)
    .split("<object ")
    .slice(1);
  const triples = (text: string, pattern: RegExp) =>
    [...text.matchAll(pattern)].flatMap((match) => match.slice(1).map(Number));
  return objects.map((text) => ({
    positions: Float64Array.from(triples(text, /<vertex x="(.+?)" y="(.+?)" z="(.+?)"/g)),
    triangles: Uint32Array.from(triples(text, /<triangle v1="(\d+)" v2="(\d+)" v3="(\d+)"/g)),
  }));
}
