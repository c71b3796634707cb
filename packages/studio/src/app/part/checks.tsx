import type { Assumption } from "@datumkit/cad";
import type { DesignView } from "@datumkit/server/client";
import { Crosshair, Trash2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Facts, Section } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { VERDICTS, VerdictMark } from "../controls/verdict.js";
import { edit, pinned } from "../state/designs.js";
import { report } from "../state/problems.js";
import { viewer } from "../state/viewport.js";
import { number, sizeOfBox, t, wordFor } from "../text/text.js";

const PAGE = 100;
const ORDER = ["fail", "unverified", "pass"];

type Requirement = Pick<DesignView["requirements"][number], "check" | "verdict" | "message"> &
  Partial<DesignView["requirements"][number]>;

interface RequirementsProps {
  of: Requirement[];
  /** The buttons of the one at a place in the design. */
  actions?(index: number): ComponentChildren;
}

/** Requirements with what was measured, those that do not pass first. */
export function Requirements({ of, actions }: RequirementsProps) {
  const [most, setMost] = useState(PAGE);
  const sorted = of.toSorted(
    (one, other) => ORDER.indexOf(one.verdict) - ORDER.indexOf(other.verdict),
  );
  return (
    <>
      <ul class="entries">
        {sorted.slice(0, most).map(({ index = 0, check, verdict, message, owner }) => (
          <li key={index}>
            <div class="entry-head">
              <strong>{wordFor("check", check)}</strong>
              {owner && <span class="chip">{t(`owner.${owner}`)}</span>}
              <VerdictMark verdict={verdict} />
            </div>
            <div class="entry-head">
              <p lang="en" class="hint gap">
                {message}
              </p>
              {actions?.(index)}
            </div>
          </li>
        ))}
      </ul>
      {of.length > most && <Button onClick={() => setMost(most + PAGE)}>{t("more")}</Button>}
    </>
  );
}

/** The choices that a request left open. */
export function Assumptions({ of }: { of: readonly Assumption[] }) {
  return (
    <ul class="entries">
      {of.map(({ topic, chose, over, reason }) => (
        <li key={topic}>
          <div>
            <strong>{topic}:</strong> {chose}
          </div>
          {over && <p>{t("assumptions.over", { over })}</p>}
          {reason && <p>{reason}</p>}
        </li>
      ))}
    </ul>
  );
}

/** All that was measured of a revision. */
export function Checks({ view }: { view: DesignView }) {
  const { verdicts, crossCheck, requirements, assumptions, diagnostics, measurements, mass } = view;
  const passed = requirements.filter(({ verdict }) => verdict === "pass").length;
  // A requirement's own row has said it already.
  const findings = diagnostics.filter(({ path }) => !path?.startsWith("requirements["));
  const drop = (index: number) =>
    edit(view.name, [{ action: "unrequire", index }], view.revision).catch(report);
  const actionsOf = (index: number) => (
    <span class="buttons">
      {requirements[index]?.verdict === "fail" && (
        <Button
          icon={Crosshair}
          label={t("requirements.show")}
          onClick={() => viewer.current?.showMark(index)}
        />
      )}
      {!pinned.value && (
        <Button icon={Trash2} label={t("requirements.drop")} onClick={() => drop(index)} />
      )}
    </span>
  );
  return (
    <div class="panel-content">
      <Section title={t("verdicts")}>
        <Facts
          of={[
            ...VERDICTS.map(
              (name) =>
                [
                  t(`verdicts.${name}`),
                  <VerdictMark key={name} verdict={verdicts[name]} />,
                ] as const,
            ),
            [t("verdicts.crossCheck"), <VerdictMark key="rays" verdict={crossCheck.verdict} />],
          ]}
        />
        <Problems of={findings} />
      </Section>
      <Section
        title={t("requirements")}
        aside={
          requirements.length > 0 && t("requirements.count", { passed, all: requirements.length })
        }
      >
        {requirements.length === 0 && <p class="hint">{t("requirements.none")}</p>}
        <Requirements of={requirements} actions={actionsOf} />
      </Section>
      <Section title={t("measured")}>
        <Facts
          of={[
            [t("size"), sizeOfBox(measurements.bbox)],
            [t("volume"), `${number(measurements.volume)} mm³`],
            [t("area"), `${number(measurements.area)} mm²`],
            [t("mass"), mass === undefined ? undefined : `${number(mass)} g`],
            [t("solids"), number(measurements.solids)],
          ]}
        />
      </Section>
      <Section title={t("assumptions")}>
        {assumptions.length === 0 && <p class="hint">{t("assumptions.none")}</p>}
        <Assumptions of={assumptions} />
      </Section>
    </div>
  );
}
