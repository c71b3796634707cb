import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useId } from "preact/hooks";

/** One tab, and what it shows. */
export interface Tab {
  id: string;
  label: string;
  /** Draws the eye to something that waits in it. */
  badge?: ComponentChildren;
  content: ComponentChildren;
}

interface Props {
  label: string;
  tabs: readonly Tab[];
  /** The first is shown if none has this id. */
  selected: string;
  onSelect(id: string): void;
}

/** Tabs that the arrow keys, Home and End move between. */
export function Tabs({ label, tabs, selected, onSelect }: Props) {
  const prefix = useId();
  const shown = tabs.find(({ id }) => id === selected) ?? (tabs[0] as Tab);
  function move(event: TargetedKeyboardEvent<HTMLElement>) {
    const at = tabs.indexOf(shown);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!next) return;
    event.preventDefault();
    onSelect(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }
  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab === shown}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => onSelect(tab.id)}
          >
            {tab.label}
            {tab.badge}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls. */}
      <div key={shown.id} role="tabpanel" aria-labelledby={prefix + shown.id} tabIndex={0}>
        {shown.content}
      </div>
    </div>
  );
}
