import { useState } from "preact/hooks";
import { Dialog } from "../controls/dialog.js";
import { Choice, Facts, Section } from "../controls/layout.js";
import { Tabs } from "../controls/tabs.js";
import { chosenTheme } from "../state/preferences.js";
import { closeDialog } from "../state/screen.js";
import { catalogues, chosenLanguage, t } from "../text/text.js";
import { ModelSettings } from "./model.js";
import { ServerSettings } from "./servers.js";
import { SkillSettings } from "./skills.js";

const THEMES = ["system", "light", "dark"] as const;

function Appearance() {
  const languages = Object.entries(catalogues).map(([value, texts]) => ({
    value,
    label: texts["language.own"],
  }));
  const keys = (last: string) => <kbd>{`${t("keys.control")} + ${last}`}</kbd>;
  return (
    <div class="stack">
      <Choice
        label={t("theme")}
        value={chosenTheme.value}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        onChange={(value) => {
          chosenTheme.value = value;
        }}
      />
      <Choice
        label={t("language")}
        value={chosenLanguage.value}
        options={[{ value: "system", label: t("theme.system") }, ...languages]}
        onChange={(value) => {
          chosenLanguage.value = value;
        }}
      />
      <Section title={t("keys")}>
        <Facts
          of={[
            [t("open.title"), keys("O")],
            [t("export"), keys("E")],
            [t("undo"), keys("Z")],
            [t("redo"), keys("Y")],
            [t("keys.chat"), keys("K")],
            [t("settings"), keys(",")],
          ]}
        />
      </Section>
    </div>
  );
}

/** The settings. Those of the model and the MCP servers hold for the command line too. */
export function SettingsDialog() {
  const [selected, select] = useState("model");
  return (
    <Dialog title={t("settings")} onClose={closeDialog}>
      <Tabs
        label={t("settings")}
        selected={selected}
        onSelect={select}
        tabs={[
          { id: "model", label: t("model"), content: <ModelSettings /> },
          { id: "servers", label: t("servers"), content: <ServerSettings /> },
          { id: "skills", label: t("skills"), content: <SkillSettings /> },
          { id: "appearance", label: t("appearance"), content: <Appearance /> },
        ]}
      />
    </Dialog>
  );
}
