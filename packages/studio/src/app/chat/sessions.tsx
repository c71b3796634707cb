import { MessageSquare, MessagesSquare } from "lucide";
import { useState } from "preact/hooks";
import { Button, Spinner } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { Icon } from "../controls/icon.js";
import { Empty } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { RemoveButton } from "../controls/remove-button.js";
import { api, project } from "../state/connection.js";
import { closeDialog } from "../state/screen.js";
import { useAction, useRequest } from "../state/use-request.js";
import { moment, t } from "../text/text.js";
import { sessionId as openId, openSession } from "./session.js";

const PAGE = 50;

/** The project's conversations, to go on with or delete. */
export function SessionsDialog() {
  const [offset, setOffset] = useState(0);
  const { value, problems, reload } = useRequest(
    () => api.call("GET /api/ai/sessions", { ...project, offset, limit: PAGE }),
    [offset],
  );
  const removal = useAction();
  async function remove(sessionId: string) {
    await api.call("POST /api/ai/sessions/remove", { sessionId });
    if (sessionId === openId.value) openSession("");
    reload();
  }
  function open(sessionId: string) {
    openSession(sessionId);
    closeDialog();
  }
  return (
    <Dialog title={t("sessions")} onClose={closeDialog}>
      <Problems of={[...problems, ...removal.problems]} announced />
      {value?.total === 0 && <Empty icon={MessagesSquare} title={t("sessions.none")} />}
      <ul class="rows">
        {value?.sessions.map(({ sessionId, title, updated, busy }) => (
          <li key={sessionId}>
            <button
              type="button"
              class="row"
              aria-current={sessionId === openId.value}
              onClick={() => open(sessionId)}
            >
              {busy ? <Spinner /> : <Icon of={MessageSquare} />}
              <span class="name">{title || t("chat")}</span>
              <span class="aside">{busy ? t("chat.working") : moment(updated)}</span>
            </button>
            <RemoveButton name={title} onRemove={() => removal.run(() => remove(sessionId))} />
          </li>
        ))}
      </ul>
      <div class="actions">
        {offset > 0 && (
          <Button onClick={() => setOffset(offset - PAGE)}>{t("history.newer")}</Button>
        )}
        {offset + PAGE < (value?.total ?? 0) && (
          <Button onClick={() => setOffset(offset + PAGE)}>{t("history.older")}</Button>
        )}
      </div>
    </Dialog>
  );
}
