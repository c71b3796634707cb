import type { ComponentChildren, TargetedSubmitEvent } from "preact";
import { Button } from "../controls/button.js";
import { Problems } from "../controls/notice.js";
import { useAction } from "../state/use-request.js";
import { t } from "../text/text.js";

interface Props {
  /** Is given the trimmed text of each named control. What it throws is shown in the form. */
  onSave(field: (name: string) => string): Promise<unknown>;
  /** The words of its button. */
  save?: string;
  /** Further buttons. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** Some controls, and a button that saves them. */
export function Form({ onSave, save = t("save"), actions, children }: Props) {
  const { run, problems, isBusy } = useAction();
  function submit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    run(() => onSave((name) => String(data.get(name) ?? "").trim()));
  }
  return (
    <form onSubmit={submit}>
      {children}
      <div class="actions">
        <Button type="submit" kind="primary" busy={isBusy}>
          {save}
        </Button>
        {actions}
      </div>
      <Problems of={problems} announced />
    </form>
  );
}
