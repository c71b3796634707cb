import { MessagesSquare, Plug, Sparkles, SquarePen } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Spinner } from "../controls/button.js";
import { DropZone } from "../controls/drop-zone.js";
import { Empty } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { model } from "../settings/model-state.js";
import { openDialog } from "../state/screen.js";
import { t } from "../text/text.js";
import { Composer } from "./composer.js";
import { attach, text } from "./draft.js";
import { EntryView } from "./entry.js";
import { UserMessage } from "./message.js";
import { conversation, isAsking, openSession, sessionId, unreadable } from "./session.js";

const IDEAS = ["plate", "flange", "box"] as const;
/** Within this many pixels of the end, the reader is taken to be following along. */
const NEAR_END = 40;

function Start() {
  if (model.value === null) {
    return (
      <Empty icon={Plug} title={t("chat.noModel")}>
        <p>{t("chat.noModel.about")}</p>
        <Button onClick={() => openDialog("settings")}>{t("chat.setUp")}</Button>
      </Empty>
    );
  }
  function suggest(idea: string) {
    text.value = idea;
    document.getElementById("message")?.focus();
  }
  return (
    <Empty icon={Sparkles} title={t("chat.start")}>
      <p>{t("chat.start.about")}</p>
      <div class="ideas">
        {IDEAS.map((idea) => (
          <Button key={idea} onClick={() => suggest(t(`idea.${idea}`))}>
            {t(`idea.${idea}`)}
          </Button>
        ))}
      </div>
    </Empty>
  );
}

function Log() {
  const { entries, queued, isBusy, progress } = conversation.value;
  const scroller = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const sent = entries.filter(({ type }) => type === "turn_start").length + queued.length;
  useLayoutEffect(() => {
    isAtEnd.current = true;
  }, [sent, isAsking.value]);
  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      if (isAtEnd.current) element.scrollTop = element.scrollHeight;
    });
    observer.observe(element);
    observer.observe(element.firstElementChild as Element);
    return () => observer.disconnect();
  }, []);
  // Only a move upwards lets go of the end: the log also scrolls when it grows.
  const lastTop = useRef(0);
  function scrolled() {
    const { scrollHeight, scrollTop, clientHeight } = scroller.current as HTMLElement;
    const isNear = scrollHeight - scrollTop - clientHeight < NEAR_END;
    if (isNear || scrollTop < lastTop.current) isAtEnd.current = isNear;
    lastTop.current = scrollTop;
  }
  return (
    <div
      class="log"
      role="log"
      aria-busy={isBusy && !isAsking.value}
      aria-label={t("chat.log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls.
      tabIndex={0}
      ref={scroller}
      onScroll={scrolled}
    >
      <div>
        {entries.map((entry) => (
          <EntryView key={entry.id} entry={entry} />
        ))}
        {isBusy && !isAsking.value && (
          <p class="remark">
            <Spinner />
            {progress || t("chat.working")}
          </p>
        )}
        {queued.map(({ id, message, attachments }) => (
          <UserMessage key={id} message={message} attachments={attachments} isQueued />
        ))}
        <Problems of={unreadable.value} announced />
      </div>
    </div>
  );
}

/** The conversation with the model. */
export function Chat() {
  return (
    <section class="chat" aria-label={t("chat")}>
      <DropZone class="chat-zone" label={t("attach.drop")} onFiles={attach}>
        <div class="chat-head">
          <h2>{t("chat")}</h2>
          <span class="name hint gap">{model.value}</span>
          <Button
            icon={MessagesSquare}
            label={t("sessions")}
            onClick={() => openDialog("sessions")}
          />
          <Button
            icon={SquarePen}
            label={t("sessions.new")}
            disabled={!sessionId.value}
            onClick={() => openSession("")}
          />
        </div>
        {sessionId.value ? (
          <Log key={sessionId.value} />
        ) : (
          <div class="log">
            <Start />
          </div>
        )}
        <Composer />
      </DropZone>
    </section>
  );
}
