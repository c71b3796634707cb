import { KeyRound, WifiOff, X } from "lucide";
import { Chat } from "../chat/chat.js";
import { SessionsDialog } from "../chat/sessions.js";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Empty } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { ExportDialog } from "../part/export.js";
import { AskDialog, OpenDialog } from "../part/library.js";
import { Viewport } from "../part/viewport.js";
import { SettingsDialog } from "../settings/settings.js";
import { connection } from "../state/connection.js";
import { view } from "../state/designs.js";
import { asked } from "../state/opening.js";
import { isWide } from "../state/preferences.js";
import { alerts } from "../state/problems.js";
import { dialog } from "../state/screen.js";
import { t } from "../text/text.js";
import { Brand, Header } from "./header.js";
import { SidePanel } from "./side-panel.js";

function Dialogs() {
  if (asked.value) return <AskDialog key={asked.value.about} asked={asked.value} />;
  if (dialog.value === "open") return <OpenDialog />;
  if (dialog.value === "settings") return <SettingsDialog />;
  if (dialog.value === "sessions") return <SessionsDialog />;
  return dialog.value === "export" && view.value ? <ExportDialog view={view.value} /> : null;
}

function Alerts() {
  if (alerts.value.length === 0) return null;
  const dismiss = () => {
    alerts.value = [];
  };
  return (
    <div class="alerts">
      <div>
        <Problems of={alerts.value} announced />
      </div>
      <Button icon={X} label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}

function Locked() {
  return (
    <main class="locked">
      <Brand />
      <Empty icon={KeyRound} title={t("locked")}>
        <p>{t("locked.about")}</p>
        <code>datumkit studio</code>
      </Empty>
    </main>
  );
}

/** The whole app. */
export function App() {
  if (connection.value === "locked") return <Locked />;
  return (
    <>
      <Header />
      <div role="status">
        {connection.value === "offline" && (
          <div class="banner">
            <Icon of={WifiOff} />
            <span>{t("offline")}</span>
          </div>
        )}
      </div>
      <main class="workspace">
        <h2 class="unseen">{t("workspace")}</h2>
        <SidePanel />
        <Viewport />
        {isWide.value && <Chat />}
        <Alerts />
      </main>
      <Dialogs />
    </>
  );
}
