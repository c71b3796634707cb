import { type IconNode, MousePointerClick, Paperclip } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "../controls/icon.js";
import { Fold } from "../controls/layout.js";
import { t } from "../text/text.js";
import { type Selection, splitSelections } from "./selections.js";

interface AsideProps {
  icon: IconNode;
  title: ComponentChildren;
  children?: ComponentChildren;
}

/** A quiet line of the conversation, with what there is to it folded away. */
export function Aside({ icon, title, children }: AsideProps) {
  const line = (
    <>
      <Icon of={icon} />
      <span>{title}</span>
    </>
  );
  return (
    <div class="quiet-line">
      {children ? <Fold summary={line}>{children}</Fold> : <p>{line}</p>}
    </div>
  );
}

/** A picked face or edge, with the selector that names it. */
export function SelectionChip(props: { of: Selection; children?: ComponentChildren }) {
  const { label, selector } = props.of;
  return (
    <div class="selection">
      <Icon of={MousePointerClick} />
      <span class="lines">
        <span class="name" title={label}>
          {label}
        </span>
        <code class="name" title={selector}>
          {selector}
        </code>
      </span>
      {props.children}
    </div>
  );
}

/** What the person has sent. It is never read as Markdown, so `2 * 3 * 4` stays as it is. */
export function UserMessage(props: { message: string; attachments: string[]; isQueued?: boolean }) {
  const { text, selections } = splitSelections(props.message);
  return (
    <div class={`sent ${props.isQueued ? "queued" : ""}`}>
      {props.isQueued ? (
        <small>{t("chat.queued")}</small>
      ) : (
        <span class="unseen">{t("author.user")}: </span>
      )}
      {text && <p>{text}</p>}
      {selections.map((one) => (
        <SelectionChip key={one.selector} of={one} />
      ))}
      {props.attachments.map((name, index) => (
        <span key={index} class="file">
          <Icon of={Paperclip} />
          <span class="name">{name}</span>
        </span>
      ))}
    </div>
  );
}
