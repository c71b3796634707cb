import { type ImagePart, toBase64, type WorkOptions } from "@datumkit/core";
import { exportPart } from "../formats/index.js";
import { sizeOf } from "../geometry/bounds.js";
import type { Project } from "../project/project.js";
import type { Revision } from "../project/revision.js";
import { listed, show } from "../wording.js";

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
  return [
    `- "${design.name}" is at revision ${revision} (${author}: ${summary}), and ${sizeOf(measurements.bbox).map(show).join(" × ")} mm.`,
    `Features: ${listed(design.features.map(({ id }) => id))}.`,
    parameters.length > 0 && `Parameters: ${listed(parameters)}.`,
    users.length > 0 &&
      `The user requires: ${listed(
        users.map((one) => JSON.stringify(one)),
        20,
        " ",
      )}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The project's designs, the last changed first, from what is stored. Nothing is built. */
export async function describeProject(project: Project): Promise<string> {
  const heads = (await project.list()).sort((first, second) =>
    second.time.localeCompare(first.time),
  );
  return listed(heads.map(describeHead), MOST_DESIGNS, "\n");
}

/** A picture of each design that passes its checks. */
export async function picturesOf(
  project: Project,
  names: readonly string[],
  work: WorkOptions,
): Promise<ImagePart[]> {
  const pictures: ImagePart[] = [];
  for (const name of names) {
    await project.inspect(name, work, async ({ built }) => {
      pictures.push({
        type: "image",
        mediaType: "image/png",
        data: toBase64(await exportPart(built, "png", work)),
      });
      return {};
    });
  }
  return pictures;
}
