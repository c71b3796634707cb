import type { DesignResult } from "@datumkit/cad";
import stringify from "json-stringify-pretty-compact";
import { Check, CircleHelp, CircleSlash, type IconNode, TriangleAlert, X } from "lucide";
import { Button, Spinner } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Code, Fold } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { VerdictChips } from "../controls/verdict.js";
import { edit, latest, openDesign } from "../state/designs.js";
import { report } from "../state/problems.js";
import { number, sizeOfBox, t, wordFor } from "../text/text.js";
import type { Step } from "./transcript.js";

const MARKS: Record<DesignResult["outcome"], [IconNode, string]> = {
  succeeded: [Check, ""],
  partial: [TriangleAlert, "warning"],
  refused: [X, "fail"],
  conflict: [X, "fail"],
  cancelled: [CircleSlash, ""],
  uncertain: [CircleHelp, "warning"],
};

const asJson = (value: unknown) => stringify(value, { maxLength: 44 }) ?? "";

/** The name of what a call acts on, if its input has one. */
export function subjectOf(input: unknown): string {
  const { name, design, path, topic } = Object(input);
  return [name, design?.name, path, topic].find((word) => typeof word === "string") ?? "";
}

/** All of a call's input. Code is shown as code, so that it can be reviewed. */
export function CallInput({ input }: { input: unknown }) {
  const fields = Object.entries(Object(input));
  const isCode = ([name, value]: [string, unknown]) =>
    typeof value === "string" && (["script", "code"].includes(name) || value.includes("\n"));
  const rest = fields.filter((field) => !isCode(field));
  return (
    <>
      {fields.filter(isCode).map(([name, code]) => (
        <Code key={name} text={code as string} />
      ))}
      {rest.length > 0 && <Code text={asJson(Object.fromEntries(rest))} />}
    </>
  );
}

function Findings({ result }: { result: Partial<DesignResult> }) {
  const { outcome, name, revision, verdicts, measurements, message, attachments } = result;
  const diagnostics = Array.isArray(result.diagnostics) ? result.diagnostics : [];
  const problems = diagnostics
    .filter((one) => one?.message && one.severity !== "info")
    .slice(0, 3)
    // A hint is addressed to the model.
    .map(({ hint: _hint, ...problem }) => problem);
  const isUnexplained = outcome !== "succeeded" && problems.length === 0 && message;
  const isLatest = latest.value?.name === name && latest.value?.revision === revision;
  const pictures = attachments?.filter(({ mediaType }) => /^image\/(png|jpeg)$/.test(mediaType));
  return (
    <div class="findings">
      {verdicts?.sound && <VerdictChips verdicts={verdicts} />}
      {verdicts?.sound && measurements?.bbox && name && revision && (
        <button
          type="button"
          class="figures"
          onClick={() => openDesign(name, isLatest ? undefined : revision)}
        >
          <span>{t("revision", { revision })}</span> · {sizeOfBox(measurements.bbox)} ·{" "}
          {number(measurements.volume, { maximumFractionDigits: 0 })} mm³
        </button>
      )}
      <Problems of={isUnexplained ? [{ message }] : problems} />
      {pictures?.map(({ mediaType, data }, index) => (
        <img key={index} src={`data:${mediaType};base64,${data}`} alt={t("step.picture")} />
      ))}
    </div>
  );
}

/** Only the user may change their own requirements, so an edit that would is put to them. */
function TakeOver({ input, result }: { input: unknown; result: Partial<DesignResult> }) {
  const { name, revision, code } = result;
  const { edits } = Object(input);
  const isCurrent = latest.value?.name === name && latest.value?.revision === revision;
  if (code !== "user-requirement" || !name || !isCurrent || !Array.isArray(edits)) return null;
  return (
    <div class="findings">
      <p>{t("step.takeOver.about")}</p>
      <Code text={asJson(edits)} />
      <Button onClick={() => edit(name, edits, revision).catch(report)}>
        {t("step.takeOver")}
      </Button>
    </div>
  );
}

/** A call to a tool: what it was, how it went, and what was measured. */
export function ToolStep({ step: { name, input, result, isCutOff } }: { step: Step }) {
  const outcome = result?.outcome ?? (isCutOff ? "uncertain" : undefined);
  const [icon, tone] = (outcome && MARKS[outcome]) ?? [];
  return (
    <div class="step">
      <Fold
        summary={
          <>
            {icon ? <Icon of={icon} class={tone} /> : <Spinner />}
            <strong class="name">{wordFor("tool", name)}</strong>
            <span class="name hint">{subjectOf(input)}</span>
            <span class="aside">
              {outcome && outcome !== "succeeded" && wordFor("outcome", outcome)}
            </span>
          </>
        }
      >
        <code>{name}</code>
        <CallInput input={input} />
        {result && <Code text={asJson({ ...result, attachments: undefined })} />}
      </Fold>
      {result && <Findings result={result} />}
      {result && <TakeOver input={input} result={result} />}
    </div>
  );
}
