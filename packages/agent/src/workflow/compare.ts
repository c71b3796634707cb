import type { ContentPart } from "@datumkit/core";
import { tolerantly } from "../hooks.js";
import { consult } from "../loop/model-call.js";
import { type Turn, workOf } from "../loop/turn.js";

/** What a model finds different between the reference and the result. It is advice, never a verdict. */
export function comparePictures(turn: Turn): Promise<string | undefined> {
  const { session, executor, emit } = turn;
  return tolerantly(turn, "compare", async () => {
    if (session.attachments.length === 0) return undefined;
    await emit({ type: "stage", stage: "compare" });
    const pictures: ContentPart[] = [];
    for (const pack of executor.registry.packs) {
      pictures.push(...((await pack.pictures?.(session.calls, workOf(turn))) ?? []));
    }
    if (pictures.length === 0) throw new Error("There is no picture of the result to compare.");
    const verdict = await consult(turn, "compare", [
      { type: "text", text: "The reference:" },
      ...session.attachments,
      { type: "text", text: "What was made:" },
      ...pictures,
    ]);
    if (/^\W*(match\W*)?$/i.test(verdict)) return undefined;
    const message = `By eye, and not measured, it may differ from the reference: ${verdict}`;
    await emit({ type: "diagnostic", severity: "warning", source: "compare", message });
    return message;
  });
}
