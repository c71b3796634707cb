import type { ImagePart, WorkOptions } from "@datumkit/core";
import { sizeOf } from "../geometry/bounds.js";
import { renderView } from "../pictures/view.js";
import type { Project } from "../project/project.js";
import { allHeads, type Revision } from "../project/revision.js";
import type { Storage } from "../project/storage.js";
import { listed, show } from "../wording.js";
import { imageOf } from "./view.js";

const MOST_DESIGNS = 20;

function describeHead({
  design,
  revision,
  author,
  summary,
  measurements,
  requirements,
}: Revision): string {
  const parameters = Object.entries(design.parameters ?? {}).map(
    ([name, value]) => `${name} = ${value}`,
  );
  const users = (design.requirements ?? []).filter(
    (_, index) => requirements[index]?.owner === "user",
  );
  const stated = users.map((one) => JSON.stringify(one));
  return [
    `- "${design.name}" is at revision ${revision} (${author}: ${summary}), and ${sizeOf(measurements.bbox).map(show).join(" × ")} mm.`,
    `Features: ${listed(design.features.map(({ id }) => id))}.`,
    parameters.length > 0 && `Parameters: ${listed(parameters)}.`,
    users.length > 0 && `The user requires: ${listed(stated, 20, " ")}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A project's designs, the last changed first. */
export async function latestDesigns({ designs }: Storage): Promise<Revision[]> {
  return (await allHeads(designs)).sort((first, second) => second.time.localeCompare(first.time));
}

/** The values that a project's instructions may name, such as `{{design_name}}`. */
export async function designVariables(storage: Storage): Promise<Record<string, string>> {
  const heads = await latestDesigns(storage);
  const names = heads.map(({ design }) => design.name);
  return {
    design_name: names[0] ?? "",
    design_names: names.join(", "),
    design_count: String(names.length),
    feature_count: String(heads[0]?.design.features.length ?? 0),
  };
}

/** The project's designs, the last changed first, from what is stored. Nothing is built. */
export async function describeProject(project: Project): Promise<string> {
  const heads = await latestDesigns(project.storage);
  return listed(heads.map(describeHead), MOST_DESIGNS, "\n");
}

/** A sheet of six views of each design. */
export async function picturesOf(
  project: Project,
  names: readonly string[],
  work: WorkOptions,
): Promise<ImagePart[]> {
  const pictures: ImagePart[] = [];
  for (const name of names) {
    const { built } = await project.open(name, work);
    pictures.push(imageOf(await renderView(built, { ...work, view: "sheet" })));
  }
  return pictures;
}
