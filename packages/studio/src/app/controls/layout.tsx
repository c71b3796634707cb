import { ChevronRight, type IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { CopyButton } from "./button.js";
import { Icon } from "./icon.js";

interface Titled {
  title: string;
  children?: ComponentChildren;
}

/** A part of a panel, under a heading. */
export function Section({ title, aside, children }: Titled & { aside?: ComponentChildren }) {
  return (
    <section class="section">
      <div class="section-head">
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Stands where there is nothing yet, and says what to do. */
export function Empty({ icon, title, children }: Titled & { icon: IconNode }) {
  return (
    <div class="empty">
      <Icon of={icon} />
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** Names with their values. A row without a value is left out. */
export function Facts({ of }: { of: readonly (readonly [string, ComponentChildren])[] }) {
  return (
    <dl class="facts">
      {of
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Something folded away under a line. It is rendered only once it is opened. */
export function Fold(props: { summary: ComponentChildren; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {props.summary}
        <Icon of={ChevronRight} class="chevron" />
      </summary>
      {isOpen && <div class="fold-body">{props.children}</div>}
    </details>
  );
}

/** Code or data, whole, with a button that copies it. */
export function Code({ text }: { text: string }) {
  return (
    <div class="code">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls. */}
      <pre tabIndex={0}>{text}</pre>
      <CopyButton text={text} />
    </div>
  );
}

interface FieldProps {
  label: string;
  help?: string;
  children(control: { id: string; "aria-describedby"?: string }): ComponentChildren;
}

/** A control with its label, and a line of help. */
export function Field({ label, help, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": help && `${id}help` })}
      {help && (
        <p id={`${id}help`} class="hint">
          {help}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: NoInfer<Value>; label: string; help?: string }[];
  onChange(value: NoInfer<Value>): void;
}

/** One of a few things, side by side. */
export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div>
        {props.options.map(({ value, label, help }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>
              {label}
              {help && <small> {help}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Something that is on or off. */
export function Switch(props: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
