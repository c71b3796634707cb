import { FileUp } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.js";

interface Props {
  class: string;
  /** Says what a drop will do. */
  label: string;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

/** Takes dropped files. Each zone also has a button for that. */
export function DropZone({ class: name, label, onFiles, children }: Props) {
  const [isOver, setOver] = useState(false);
  function over(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  }
  function drop(event: DragEvent) {
    setOver(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    onFiles(files);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a button does the same.
    <div class={`drop-zone ${name}`} onDragOver={over} onDrop={drop}>
      {children}
      {isOver && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it covers the zone during a drag.
        <div class="drop-cover" onDragLeave={() => setOver(false)}>
          <Icon of={FileUp} />
          {label}
        </div>
      )}
    </div>
  );
}
