import type { Parameter } from "@datumkit/cad/toolkit";
import { useId, useState } from "preact/hooks";
import { Section } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { draftOf, refusal, settle, settleSoon, tune } from "../state/tuning.js";
import { number, t } from "../text/text.js";
import { literalOf, rangeAround, typedValue, writtenOf } from "./slider.js";

const UNITS = { length: "mm", area: "mm²", volume: "mm³", angle: "°", mass: "g" };

function Control({ parameter, isLocked }: { parameter: Parameter; isLocked: boolean }) {
  const { name, kind, value } = parameter;
  const id = useId();
  const written = draftOf(name) ?? parameter.written;
  const literal = literalOf(written);
  const [typed, setTyped] = useState<string>();
  // The range stays put under the thumb, and moves only for a value that has left it.
  const [centre, setCentre] = useState(literal?.amount ?? value);
  const range = rangeAround(centre, kind);
  const saved = literalOf(parameter.written)?.amount ?? centre;
  const steps = (saved - range.min) / range.step;
  const fits = saved > range.min && saved < range.max && Math.abs(steps - Math.round(steps)) < 1e-6;
  if (!fits && saved !== centre && draftOf(name) === undefined) setCentre(saved);
  const unit = UNITS[kind as keyof typeof UNITS] ?? "";
  const problems = refusal.value?.parameter === name ? refusal.value.problems : [];

  function enter() {
    setTyped(undefined);
    if (!typed?.trim()) return;
    tune(name, typedValue(typed, number(0.5).includes(",")));
    settle();
  }
  return (
    <div class="parameter">
      <label for={id}>{name.split(/(?<=_)/).map((word) => [word, <wbr key={word} />])}</label>
      {literal ? (
        <input
          type="range"
          aria-label={t("parameters.slider", { name })}
          {...range}
          value={literal.amount}
          disabled={isLocked}
          onInput={({ currentTarget }) =>
            tune(name, writtenOf({ ...literal, amount: currentTarget.valueAsNumber }))
          }
          onChange={settleSoon}
          onPointerUp={settle}
          onBlur={settle}
        />
      ) : (
        <span class="worked-out">
          = {number(value, { maximumFractionDigits: 4 })} {unit}
        </span>
      )}
      <span class={`amount ${literal ? "" : "formula"}`}>
        <input
          id={id}
          value={typed ?? written}
          autocomplete="off"
          spellcheck={false}
          disabled={isLocked}
          aria-invalid={problems.length > 0}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={enter}
          onKeyDown={({ key }) => {
            if (key === "Enter") enter();
            if (key === "Escape") setTyped(undefined);
          }}
        />
        {literal && !literal.unit && <span>{unit}</span>}
      </span>
      <Problems of={problems.slice(0, 1)} announced />
    </div>
  );
}

/** A slider and a field for each parameter. */
export function Parameters({ of, isLocked }: { of: readonly Parameter[]; isLocked: boolean }) {
  return (
    <Section title={t("parameters")}>
      {of.length === 0 && <p class="hint">{t("parameters.none")}</p>}
      {of.map((parameter) => (
        <Control key={parameter.name} parameter={parameter} isLocked={isLocked} />
      ))}
    </Section>
  );
}
