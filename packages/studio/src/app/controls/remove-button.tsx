import { Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../text/text.js";
import { Button } from "./button.js";

/** Deletes something for good, at the second click. */
export function RemoveButton({ name, onRemove }: { name: string; onRemove(): unknown }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <span class="actions remove" onFocusOut={() => setAsking(false)}>
      <Button
        icon={Trash2}
        kind={isAsking ? "danger" : "quiet"}
        label={isAsking ? undefined : t("delete", { name })}
        onClick={isAsking ? onRemove : () => setAsking(true)}
      >
        {isAsking && t("delete.confirm")}
      </Button>
    </span>
  );
}
