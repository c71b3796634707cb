import { type Guard, type Tool, writes } from "@datumkit/core";

/** Tools that learn the name of their design only as they run, and then hold it against `subject`. */
const CHECK_THEMSELVES = ["cad_script"];

function designNamed(input: unknown): unknown {
  const { name, design } = (input ?? {}) as { name?: unknown; design?: { name?: unknown } };
  return name ?? design?.name;
}

/** A project's tools for a turn that may act on one design alone, and the guard that sees to it. */
export function bindTo(subject: string, given: readonly Tool[]): { tools: Tool[]; guard: Guard } {
  const tools = given.map(
    (tool): Tool => ({ ...tool, run: (input, work) => tool.run(input, { ...work, subject }) }),
  );
  const guard: Guard = ({ tool, input }) => {
    if (!tools.includes(tool) || CHECK_THEMSELVES.includes(tool.name)) return undefined;
    const named = designNamed(input);
    if (named === subject || (named === undefined && !writes(tool))) return undefined;
    return `This turn is bound to the design "${subject}", and may act on nothing else.`;
  };
  return { tools, guard };
}
