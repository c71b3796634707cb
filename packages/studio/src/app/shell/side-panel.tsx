import type { DesignView } from "@datumkit/server/client";
import { Box } from "lucide";
import type { ComponentChildren } from "preact";
import { Chat } from "../chat/chat.js";
import { isAsking } from "../chat/session.js";
import { Empty } from "../controls/layout.js";
import { type Tab, Tabs } from "../controls/tabs.js";
import { Bodies } from "../part/bodies.js";
import { Checks } from "../part/checks.js";
import { Features } from "../part/features.js";
import { History } from "../part/history.js";
import { Milling } from "../part/milling.js";
import { Parameters } from "../part/parameters.js";
import { latest, pinned, view } from "../state/designs.js";
import { isWide } from "../state/preferences.js";
import { tab } from "../state/screen.js";
import { t } from "../text/text.js";

function Model({ view }: { view: DesignView }) {
  return (
    <div class="panel-content">
      <Parameters of={view.parameters} isLocked={pinned.value !== undefined} />
      <Features view={view} />
      <Bodies of={view.bodies} />
    </div>
  );
}

const PANELS = { model: Model, checks: Checks, history: History, milling: Milling };

function contentOf(id: keyof typeof PANELS): ComponentChildren {
  const Panel = PANELS[id];
  if (view.value) return <Panel key={view.value.name} view={view.value} />;
  // The history is the way back from a revision that does not build.
  if (id === "history" && latest.value) return <History view={latest.value} />;
  return latest.value ? undefined : (
    <Empty icon={Box} title={t("open.none")}>
      <p>{t("panel.empty")}</p>
    </Empty>
  );
}

/** What is known of the part, in tabs. In a narrow window the chat is one of them. */
export function SidePanel() {
  const errors = view.value?.diagnostics.filter(({ severity }) => severity === "error").length;
  const tabs: Tab[] = (Object.keys(PANELS) as (keyof typeof PANELS)[]).map((id) => ({
    id,
    label: t(`tab.${id}`),
    badge: id === "checks" && errors ? <span class="badge fail">{errors}</span> : undefined,
    content: contentOf(id),
  }));
  const badge = isAsking.value && <span class="badge">!</span>;
  if (!isWide.value) tabs.unshift({ id: "chat", label: t("chat"), badge, content: <Chat /> });
  return (
    <section class="side-panel" aria-label={t("panel")}>
      <Tabs
        label={t("panel")}
        tabs={tabs}
        selected={tab.value}
        onSelect={(id) => {
          tab.value = id;
        }}
      />
    </section>
  );
}
