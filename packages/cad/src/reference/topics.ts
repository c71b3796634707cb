import { analyses } from "../analysis/index.js";
import { bodySchema, designSchema } from "../design/schema.js";
import { operations } from "../operations/index.js";
import { plane } from "../operations/operation.js";
import { checks } from "../requirements/index.js";
import { edgeSelector, faceSelector } from "../selectors/schema.js";
import expressions from "./expressions.md";
import script from "./script.md";
import selectors from "./selectors.md";
import { describeSchema } from "./signature.js";

/** One page of the reference. */
export interface Topic {
  name: string;
  kind: "general" | "operation" | "requirement";
  summary: string;
  text(): string;
}

const json = (lines: string) => `\`\`\`json\n${lines}\n\`\`\``;
const join = (...parts: string[]) => parts.map((part) => part.trim()).join("\n\n");

/** The reference, made from the schemas that validate designs. */
export function referenceTopics(): Topic[] {
  const general = (name: string, summary: string, text: () => string): Topic => {
    return { name, kind: "general", summary, text };
  };
  return [
    general("design", "The document, and the colour and material of its bodies.", () =>
      join(
        describeSchema(designSchema, ["$schema", "features", "requirements", "bodies"]),
        '`features` is a list of operations, applied in order. Each has an `id`, an `op` and an optional `body` (default "main"); adding a shape to a new name starts a new body. `requirements` is a list of checks. `bodies` gives, by name:',
        describeSchema(bodySchema),
      ),
    ),
    general(
      "expressions",
      "Units, operators and functions.",
      () => `${expressions.trim()}\n- A plane is ${plane.description}`,
    ),
    general("selectors", "Choosing faces and edges.", () =>
      join(
        selectors,
        "A faceSelector:",
        describeSchema(faceSelector),
        "An edgeSelector:",
        describeSchema(edgeSelector),
      ),
    ),
    general("analyses", "The options of cad_analyze.", () =>
      join(
        ...Object.entries(analyses).map(
          ([name, { schema }]) => `\`${name}\`: ${describeSchema(schema)}`,
        ),
      ),
    ),
    general("script", "Writing a design with cad_script.", () => script.trim()),
    ...operations.map(
      ({ op, schema, example }): Topic => ({
        name: op,
        kind: "operation",
        summary: schema.description ?? "",
        text: () =>
          join(
            describeSchema(schema, ["id", "op", "body"]),
            json(`[\n${example.map((feature) => `  ${JSON.stringify(feature)}`).join(",\n")}\n]`),
          ),
      }),
    ),
    ...checks.map(
      ({ check, schema, example }): Topic => ({
        name: check,
        kind: "requirement",
        summary: schema.description ?? "",
        text: () => join(describeSchema(schema, ["check"]), json(JSON.stringify(example))),
      }),
    ),
  ];
}
