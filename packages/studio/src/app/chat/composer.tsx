import { ArrowUp, Camera, CircleStop, Paperclip, X } from "lucide";
import { Button, CopyButton } from "../controls/button.js";
import { chooseFiles } from "../controls/files.js";
import { Icon } from "../controls/icon.js";
import { Problems } from "../controls/notice.js";
import { view } from "../state/designs.js";
import { useAction } from "../state/use-request.js";
import { t } from "../text/text.js";
import { attach, attachments, captureView, select, selections, text } from "./draft.js";
import { SelectionChip } from "./message.js";
import { approval, conversation, send, stop } from "./session.js";

const APPROVALS = ["usual", "approve", "plan"] as const;

function Enclosures() {
  return (
    <>
      {selections.value.map((one) => (
        <SelectionChip key={one.selector} of={one}>
          <CopyButton text={one.selector} />
          <Button
            icon={X}
            label={t("remove", { name: one.label })}
            onClick={() => select(selections.value.filter((other) => other !== one))}
          />
        </SelectionChip>
      ))}
      {attachments.value.map((one, index) => (
        <div key={index} class="selection">
          {/^data:image\/(png|jpeg|gif|webp);/.test(one.data) ? (
            <img src={one.data} alt="" />
          ) : (
            <Icon of={Paperclip} />
          )}
          <span class="name gap">{one.name}</span>
          <Button
            icon={X}
            label={t("remove", { name: one.name })}
            onClick={() => {
              attachments.value = attachments.value.filter((other) => other !== one);
            }}
          />
        </div>
      ))}
    </>
  );
}

function paste(event: ClipboardEvent): void {
  const { files = [], types = [] } = event.clipboardData ?? {};
  // A spreadsheet's cells come as text and as a picture of that text.
  if (files.length === 0 || (types.includes("text/plain") && types.includes("text/html"))) return;
  event.preventDefault();
  attach([...files]);
}

/** Where a message is written, with the faces and files that go with it. */
export function Composer() {
  const sending = useAction();
  const stopping = useAction();
  const { isBusy } = conversation.value;
  const isEmpty = !text.value.trim() && attachments.value.length === 0;
  function submit(event: Event) {
    event.preventDefault();
    if (!isEmpty && !sending.isBusy) sending.run(send);
  }
  return (
    <div class="composer">
      <Problems of={[...sending.problems, ...stopping.problems]} announced />
      <form onSubmit={submit}>
        <Enclosures />
        <textarea
          id="message"
          rows={2}
          aria-label={t("chat.message")}
          placeholder={t(isBusy ? "chat.followUp" : "chat.placeholder")}
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
          onPaste={paste}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
          }}
        />
        <div class="composer-tools">
          <Button icon={Paperclip} label={t("attach")} onClick={() => chooseFiles(attach)} />
          <Button
            icon={Camera}
            label={t("attach.view")}
            disabled={!view.value}
            onClick={captureView}
          />
          <select
            aria-label={t("approval")}
            value={approval.value}
            onChange={(event) => {
              approval.value = event.currentTarget.value as typeof approval.value;
            }}
          >
            {APPROVALS.map((value) => (
              <option key={value} value={value}>
                {t(`approval.${value}`)}
              </option>
            ))}
          </select>
          <span class="gap" />
          {isBusy && (
            <Button icon={CircleStop} onClick={() => stopping.run(stop)}>
              {t("chat.stop")}
            </Button>
          )}
          <Button
            type="submit"
            kind="primary"
            icon={ArrowUp}
            label={t(isBusy ? "chat.queue" : "chat.send")}
            disabled={isEmpty}
            busy={sending.isBusy}
          />
        </div>
      </form>
    </div>
  );
}
