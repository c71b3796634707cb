import * as z from "zod";

/** The parts of JSON Schema that zod writes for a design. */
interface Node {
  $ref?: string;
  $defs?: Record<string, Node>;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Node[];
  oneOf?: Node[];
  items?: Node | boolean;
  prefixItems?: Node[];
  properties?: Record<string, Node>;
  additionalProperties?: Node | boolean;
  required?: string[];
  default?: unknown;
  description?: string;
}

const nodeOf = (schema: z.ZodType) => z.toJSONSchema(schema, { io: "input" }) as Node;

function typeOf(node: Node): string {
  if (node.$ref) return node.$ref.split("/").at(-1) as string;
  if ("const" in node) return JSON.stringify(node.const);
  if (node.enum) return node.enum.map((word) => JSON.stringify(word)).join(" | ");
  const choices = node.anyOf ?? node.oneOf;
  if (choices) return [...new Set(choices.map(typeOf))].join(" | ");
  if (node.prefixItems) return `[${node.prefixItems.map(typeOf).join(", ")}]`;
  if (typeof node.items === "object") return `[${typeOf(node.items)}, …]`;
  if (node.properties)
    return `{${fieldsOf(node)
      .map(({ name, type }) => `${name}: ${type}`)
      .join(", ")}}`;
  if (typeof node.additionalProperties === "object")
    return `{name: ${typeOf(node.additionalProperties)}}`;
  return [node.type ?? "any"].flat().join(" | ");
}

function fieldsOf({ properties = {}, required = [] }: Node) {
  return Object.entries(properties).map(([key, node]) => ({
    key,
    node,
    name: required.includes(key) ? key : `${key}?`,
    type: typeOf(node) + ("default" in node ? ` = ${JSON.stringify(node.default)}` : ""),
  }));
}

function linesOf(object: Node, hidden: readonly string[], indent: string): string[] {
  return fieldsOf(object)
    .filter(({ key }) => !hidden.includes(key))
    .flatMap(({ name, node, type }) => {
      const list = typeof node.items === "object" ? node.items : undefined;
      const inner = list ?? node;
      const isNested =
        inner.oneOf || Object.values(inner.properties ?? {}).some((one) => one.description);
      const shown = isNested ? (list ? "[object, …]" : "object") : type;
      const head = `${indent}- \`${name}: ${shown}\` ${node.description ?? ""}`.trimEnd();
      if (!inner.oneOf) return isNested ? [head, ...linesOf(inner, [], `${indent}  `)] : [head];
      const isCommon = (key: string) =>
        new Set(inner.oneOf?.map((kind) => JSON.stringify(kind.properties?.[key]))).size === 1;
      const [first = {}] = inner.oneOf;
      const keys = Object.keys(first.properties ?? {});
      const common = linesOf(
        first,
        keys.filter((key) => !isCommon(key)),
        `${indent}  `,
      );
      const kinds = inner.oneOf.flatMap((kind) => {
        const tag = fieldsOf(kind).find((field) => "const" in field.node);
        const title =
          `${indent}  - \`${tag?.key}: ${tag?.type}\` ${kind.description ?? ""}`.trimEnd();
        return [
          title,
          ...linesOf(kind, [tag?.key ?? "", ...keys.filter(isCommon)], `${indent}    `),
        ];
      });
      return [head, ...common, ...kinds];
    });
}

/** An object schema's summary and fields, as Markdown. */
export function describeSchema(schema: z.ZodType, hidden: readonly string[] = []): string {
  const root = nodeOf(schema);
  const node = root.$ref ? (root.$defs?.[typeOf(root)] as Node) : root;
  return [node.description, linesOf(node, hidden, "").join("\n")].filter(Boolean).join("\n\n");
}
