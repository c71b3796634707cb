import { Check, Copy, type IconNode, LoaderCircle } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/text.js";
import { Icon } from "./icon.js";

interface Props {
  icon?: IconNode;
  /** Names a button that shows only its icon. */
  label?: string;
  kind?: "primary" | "quiet" | "danger";
  type?: "submit" | "button";
  disabled?: boolean;
  /** It spins, and takes no clicks. Unlike `disabled`, that keeps the focus. */
  busy?: boolean;
  /** While a promise that it gives is open, the button is busy. */
  onClick?(): unknown;
  children?: ComponentChildren;
}

/** Turns while something is under way. */
export const Spinner = () => <Icon of={LoaderCircle} class="spinner" />;

/** A button with words, an icon or both. */
export function Button(props: Props) {
  const { icon, label, children, kind = children ? undefined : "quiet", type = "button" } = props;
  const [isWorking, setWorking] = useState(false);
  const isBusy = props.busy || isWorking;
  function click(event: Event) {
    if (isBusy) return event.preventDefault();
    const work = props.onClick?.();
    if (!(work instanceof Promise)) return;
    setWorking(true);
    work.finally(() => setWorking(false));
  }
  return (
    <button
      type={type}
      class={`button ${kind ?? ""} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      disabled={props.disabled}
      aria-disabled={isBusy || undefined}
      onClick={click}
    >
      {isBusy ? <Spinner /> : icon && <Icon of={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** Puts a text on the clipboard. */
export function CopyButton({ text }: { text: string }) {
  const [isCopied, setCopied] = useState(false);
  async function copy() {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  }
  return (
    <Button icon={isCopied ? Check : Copy} label={t(isCopied ? "copied" : "copy")} onClick={copy} />
  );
}
