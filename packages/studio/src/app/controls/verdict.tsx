import type { Verdict, Verdicts } from "@datumkit/cad";
import { CircleCheck, CircleDashed, CircleX } from "lucide";
import { t } from "../text/text.js";
import { Icon } from "./icon.js";

const ICONS = { pass: CircleCheck, fail: CircleX, unverified: CircleDashed };

/** The three things that are said of every build, in order. */
export const VERDICTS = ["sound", "requirements", "unchanged"] as const;

/** A verdict, told by its shape and its word as well as its colour. */
export function VerdictMark({ verdict }: { verdict: Verdict }) {
  return (
    <span class={`verdict ${verdict}`}>
      <Icon of={ICONS[verdict]} />
      {t(`verdict.${verdict}`)}
    </span>
  );
}

/** A build's three verdicts in a row. */
export function VerdictChips({ verdicts }: { verdicts: Verdicts }) {
  return (
    <span class="verdicts">
      {VERDICTS.map((name) => (
        <span
          key={name}
          class={`chip verdict ${verdicts[name]}`}
          title={t(`verdict.${verdicts[name]}`)}
        >
          <Icon of={ICONS[verdicts[name]]} />
          {t(`verdicts.${name}`)}
          <span class="unseen">: {t(`verdict.${verdicts[name]}`)} </span>
        </span>
      ))}
    </span>
  );
}
