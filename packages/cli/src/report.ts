import { type BuildResult, type DesignResult, rounded, show } from "@datumkit/cad";
import { counted, sizeOf } from "@datumkit/cad/engine";
import { describeDiagnostics, type Outcome, statusOf } from "./outcome.js";

type Checked = Pick<
  DesignResult,
  "measurements" | "verdicts" | "requirements" | "crossCheck" | "assumptions"
>;

/** One check, as a line under a part's figures. */
export const describeVerdict = (verdict: string, text: string) => `  ${verdict.padEnd(10)} ${text}`;

/** A part's figures and checks, for people. */
export function describePart(
  name: string,
  { measurements, verdicts, requirements = [], crossCheck, assumptions = [] }: Checked,
): string[] {
  if (!measurements) return [];
  const { volume, area, bbox, solids, uncertainty, bboxUncertainty = 0 } = measurements;
  const line = describeVerdict;
  const figure = (value: number) =>
    value.toLocaleString("en", {
      maximumFractionDigits: value < 10 ? 4 : 2,
      minimumFractionDigits: 2,
    });
  const size = sizeOf(bbox).map(show).join(" × ");
  return [
    `${name}: ${size} mm, ${figure(volume)} mm³, ${figure(area)} mm², ${counted(solids, "solid")}`,
    ...(uncertainty
      ? [
          line(
            "sampled",
            `volume and area ± ${(100 * uncertainty).toPrecision(2)}%; each side up to ${show(bboxUncertainty)} mm further out`,
          ),
        ]
      : []),
    ...(verdicts ? [line(verdicts.sound, "sound solid")] : []),
    ...(crossCheck ? [line(crossCheck, "built as designed, by independent rays")] : []),
    ...(verdicts && verdicts.unchanged !== "unverified"
      ? [line(verdicts.unchanged, "nothing else changed")]
      : []),
    ...requirements.map(({ verdict, check, message }) => line(verdict, `${check}: ${message}`)),
    ...(verdicts && requirements.length === 0
      ? [line("unverified", "no requirements are stated")]
      : []),
    ...assumptions.map(({ topic, chose, over, reason }) =>
      line(
        "assumed",
        `${topic}: ${chose}${over ? `, over ${over}` : ""}${reason ? ` (${reason})` : ""}`,
      ),
    ),
  ];
}

/** The outcome of a build, with more fields for its JSON and more lines for its text. */
export function outcomeOfBuild(
  build: BuildResult,
  fields: object,
  lines: readonly string[] = [],
): Outcome {
  const { ok, code, measurements, verdicts, requirements, diagnostics } = build;
  const name = build.plan?.design.name;
  const { crossCheck, assumptions } = build.part
    ? { ...build, ...build.plan }
    : { crossCheck: undefined, assumptions: undefined };
  const checked = {
    measurements,
    verdicts,
    requirements,
    crossCheck: crossCheck?.verdict,
    assumptions,
  };
  return {
    status: ok ? 0 : statusOf(code),
    json: rounded({ ok, code, name, ...checked, diagnostics, ...fields }),
    text: [...describePart(name ?? "", checked), ...lines].join("\n"),
    problems: describeDiagnostics(diagnostics),
  };
}
