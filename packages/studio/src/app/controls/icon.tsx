import type { IconNode } from "lucide";
import { h } from "preact";

/** A picture beside words, which screen readers skip. */
export function Icon({ of, class: name = "" }: { of: IconNode; class?: string }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, { ...attributes }))}
    </svg>
  );
}
