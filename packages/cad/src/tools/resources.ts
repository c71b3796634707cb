import type { ResourceFamily } from "@datumkit/core";
import type { Project } from "../project/project.js";
import { referenceTopics } from "../reference/topics.js";

const designUri = (name: string) => `datumkit://designs/${encodeURIComponent(name)}`;
const topicUri = (name: string) => `datumkit://reference/${name}`;

/** The designs as they are stored, and the pages of the reference. Reading them builds nothing. */
export function cadResources(project: Project): ResourceFamily[] {
  return [
    {
      name: "designs",
      description: "The latest revision of a design, as its document.",
      uriTemplate: "datumkit://designs/{name}",
      mediaType: "application/json",
      tool: "cad_inspect",
      list: async () =>
        (await project.list()).map(({ design: { name }, revision, summary }) => ({
          uri: designUri(name),
          name,
          description: `Revision ${revision}: ${summary}`,
        })),
      async read(uri) {
        if (!uri.startsWith(designUri(""))) return undefined;
        const head = (await project.list()).find(({ design }) => designUri(design.name) === uri);
        return head && JSON.stringify(head.design, null, 2);
      },
    },
    {
      name: "reference",
      description: "A page of the reference: an operation, a requirement or a general topic.",
      uriTemplate: "datumkit://reference/{topic}",
      mediaType: "text/markdown",
      tool: "cad_help",
      list: async () =>
        referenceTopics().map(({ name, summary }) => ({
          uri: topicUri(name),
          name,
          description: summary,
        })),
      read: async (uri) =>
        referenceTopics()
          .find(({ name }) => topicUri(name) === uri)
          ?.text(),
    },
  ];
}
