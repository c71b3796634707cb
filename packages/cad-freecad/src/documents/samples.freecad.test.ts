import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Built, compareParts } from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import { unzipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { add, PART, project } from "../../test/documents.js";
import { INSTALLS, WHOLE } from "../../test/installs.js";
import { plain } from "../../test/plain.js";
import { freecad } from "../engine/engine.js";

// The files come with conda-forge's FreeCAD, and their figures are in ../shared.

interface Truth {
  name: string;
  volume: number;
  area: number;
  bbox: number[];
  solids: number;
  faces: number;
  valid: boolean;
}

const TRUTH = new URL("../../../../../shared/data/freecad/truth.json", import.meta.url);
const program = WHOLE;
const isPossible =
  Boolean(process.env.DATUMKIT_ALL_SUITES) || (program !== undefined && existsSync(TRUTH));
if (!isPossible)
  console.warn(
    "Leaving out FreeCAD's sample files, which need conda-forge's FreeCAD and ../shared.",
  );

const figuresOf = ({ volume, area, bbox, solids, valid }: Truth) => ({
  volume: expect.closeTo(volume, -Math.log10(2e-4 + 4e-5 * volume)),
  area: expect.closeTo(area, -Math.log10(2e-4 + 4e-5 * area)),
  bbox: {
    min: bbox.slice(0, 3).map((part) => expect.closeTo(part, 3)),
    max: bbox.slice(3).map((part) => expect.closeTo(part, 3)),
  },
  solids,
  valid,
});

const BY_MESH = `import MeshPart
points, triangles = MeshPart.meshFromShape(Shape=Part.read(given), LinearDeflection=0.002, AngularDeflection=0.1).Topology
corners = [[points[at] for at in triangle] for triangle in triangles]
result = {"volume": sum(a.dot(b.cross(c)) for a, b, c in corners) / 6, "area": sum((b - a).cross(c - a).Length for a, b, c in corners) / 2}`;

describe.runIf(isPossible)("FreeCAD's own samples", () => {
  const prefix = dirname(dirname(program ?? ""));
  const files: { path: string; objects?: Truth[]; shape?: Truth }[] = isPossible
    ? JSON.parse(readFileSync(TRUTH, "utf8")).files
    : [];
  const engines = INSTALLS.map((path) => freecad({ path }));
  afterAll(() => Promise.all(engines.map((engine) => engine.close())));

  test.for(files)("$path measures right", async ({ path, objects = [], shape }) => {
    if (shape) {
      // FreeCAD's own integration is 0.02% off on this one's splines, so the figures are those of a fine mesh.
      if (path.endsWith("t20_data.step"))
        Object.assign(shape, await plain(program as string, BY_MESH, join(prefix, path)));
      for (const engine of engines)
        expect((await buildFile(join(prefix, path), { engine })).measurements).toMatchObject(
          figuresOf(shape),
        );
      return;
    }
    const { documents } = await project(program as string, { copy: join(prefix, path) });
    const { items } = await documents.inspect(PART, { list: "bodies" });
    expect(items).toMatchObject(
      objects.map((one) => ({ object: one.name, faces: one.faces, ...figuresOf(one) })),
    );
  });

  test.for(readdirSync(join(prefix, "share/examples")).filter((name) => /\.fcstd$/i.test(name)))(
    "%s is described in a few kilobytes (15, 17)",
    async (name) => {
      const { documents } = await project(program as string, {
        copy: join(prefix, "share/examples", name),
      });
      const result = await documents.inspect(PART);
      expect(result, result.message).toMatchObject({
        outcome: "succeeded",
        objects: expect.any(Array),
      });
      expect(JSON.stringify(result).length).toBeLessThan(
        name.startsWith("PartDesign") ? 2500 : 16_000,
      );
    },
  );

  test.for(files.filter(({ objects }) => objects))(
    "drilling $path changes nothing else, and its history stays editable",
    async ({ path, objects = [] }) => {
      const [engine] = engines.filter((_, index) => INSTALLS[index] === program);
      const { file, documents, edit, reopened } = await project(program as string, {
        copy: join(prefix, path),
      });
      const [original, before] = [
        unzipSync(readFileSync(file)),
        (await buildFile(file, { engine: engine as never })) as Built,
      ];
      const topology = await before.part.topology();
      const flats = [...topology.faces.entries()].filter(
        ([, { surface, body }]) => surface.type === "plane" && body === before.part.bodies[0]?.name,
      );
      const [index, { surface, body }] = flats.reduce((best, next) =>
        next[1].area > best[1].area ? next : best,
      );
      const at = await topology.pointOn(index);
      await edit(
        add({
          id: "pin",
          op: "hole",
          body,
          diameter: 0.5,
          depth: 0.8,
          at,
          axis: surface.normal.map((part) => -part),
        }),
      );

      const removed = 0.05 * Math.PI;
      const script = `for item in doc.Objects: item.touch()
doc.recompute()
whole = lambda: sum(item.Shape.Volume for item in doc.getObjectsByLabel(${JSON.stringify(body)}))
result = [whole(), [item.Name for item in doc.Objects if "Invalid" in item.State]]
doc.getObjectsByLabel("pin")[0].Depth = 0.4
doc.recompute()
result.append(whole() - result[0])`;
      expect(await reopened(script)).toEqual([
        expect.closeTo((objects[0] as Truth).volume - removed, 2),
        [],
        expect.closeTo(removed / 2, 3),
      ]);
      const { differences } = await compareParts(
        before.part,
        ((await buildFile(file, { engine: engine as never })) as Built).part,
      );
      expect(differences).toMatchObject([
        { added: expect.closeTo(0, 3), removed: expect.closeTo(removed, 1) },
      ]);
      expect(await documents.inspect(PART, { list: "bodies" })).toMatchObject({
        total: objects.length,
      });
      const saved = unzipSync(readFileSync(file));
      const looks = Object.keys(original).filter((name) => /Appearance|Color|thumb/.test(name));
      expect(
        looks.filter(
          (name) => !Buffer.from(saved[name] ?? []).equals(original[name] as Uint8Array),
        ),
      ).toEqual([]);
    },
  );
});
