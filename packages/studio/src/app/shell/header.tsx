import { ChevronsUpDown, Download, Redo2, Settings, Undo2 } from "lucide";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { latest, revert, view } from "../state/designs.js";
import { report } from "../state/problems.js";
import { openDialog } from "../state/screen.js";
import { settle } from "../state/tuning.js";
import { t } from "../text/text.js";

/** Undoes or redoes the open design's last change, unsaved values included. */
export async function step(to: "undo" | "redo"): Promise<void> {
  await settle();
  if (latest.value?.[to] !== undefined) await revert(to).catch(report);
}

/** The app's name, with its mark. */
export function Brand() {
  return (
    <h1 class="brand">
      <img src="icon.svg" alt="" width="22" height="22" />
      <span>datumkit</span>
    </h1>
  );
}

/** The bar across the top. */
export function Header() {
  const design = latest.value;
  return (
    <header>
      <Brand />
      <button type="button" class="button switcher" onClick={() => openDialog("open")}>
        <span class="unseen">{t("open.title")}: </span>
        <span class="name">{design?.name ?? t("open.none")}</span>
        {design && <span class="aside">{t("revision", { revision: design.revision })}</span>}
        <Icon of={ChevronsUpDown} />
      </button>
      <Button
        icon={Undo2}
        label={t("undo")}
        disabled={!design?.undo}
        onClick={() => step("undo")}
      />
      <Button
        icon={Redo2}
        label={t("redo")}
        disabled={!design?.redo}
        onClick={() => step("redo")}
      />
      <span class="gap" />
      <Button icon={Settings} label={t("settings")} onClick={() => openDialog("settings")} />
      <Button
        kind="primary"
        icon={Download}
        disabled={!view.value}
        onClick={() => openDialog("export")}
      >
        {t("export")}
      </Button>
    </header>
  );
}
