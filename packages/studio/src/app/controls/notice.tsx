import type { Diagnostic } from "@datumkit/cad";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide";
import type { ComponentChildren } from "preact";
import { t } from "../text/text.js";
import { Icon } from "./icon.js";
import { Fold } from "./layout.js";

/** Something that went wrong or is worth knowing, in the server's words. */
export type Problem = Pick<Diagnostic, "message"> & Partial<Diagnostic>;

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info, success: CircleCheck };

interface Props {
  tone?: keyof typeof ICONS;
  /** Screen readers say it as soon as it appears. */
  announced?: boolean;
  children: ComponentChildren;
}

/** A remark in a tinted box. */
export function Notice({ tone = "info", announced, children }: Props) {
  return (
    <div class={`notice ${tone}`} role={announced ? "alert" : undefined}>
      <Icon of={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

/** A problem with its place and its mend. */
export function ProblemNotice({ problem, announced }: { problem: Problem; announced?: boolean }) {
  const { severity = "error", code, feature, message, hint } = problem;
  // These quote whole requirements, and their hints are addressed to a model.
  if (code === "requirement-relaxed" || code === "user-requirement") {
    return (
      <Notice tone="warning">
        <Fold summary={<span class="gap">{t(`problem.${code}`)}</span>}>
          <p lang="en">{message}</p>
        </Fold>
      </Notice>
    );
  }
  return (
    <Notice tone={severity} announced={announced}>
      <p lang="en">
        {feature && <strong>{feature}: </strong>}
        {message}
      </p>
      {hint && (
        <p lang="en" class="hint">
          {hint}
        </p>
      )}
    </Notice>
  );
}

/** Several problems. Those past the first twenty are left out. */
export function Problems({ of, announced }: { of: readonly Problem[]; announced?: boolean }) {
  return (
    <>
      {of.slice(0, 20).map((problem, index) => (
        <ProblemNotice key={index} problem={problem} announced={announced} />
      ))}
    </>
  );
}
