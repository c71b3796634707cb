import type { Receipt } from "@datumkit/cad";
import type { DesignView } from "@datumkit/server/client";
import { Download, FileCheck } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { download } from "../controls/files.js";
import { Choice, Facts, Field, Section } from "../controls/layout.js";
import { Notice, Problems } from "../controls/notice.js";
import { VerdictChips, VerdictMark } from "../controls/verdict.js";
import { api, project } from "../state/connection.js";
import { closeDialog } from "../state/screen.js";
import { isTuning } from "../state/tuning.js";
import { useAction } from "../state/use-request.js";
import { number, t, wordFor } from "../text/text.js";
import { Requirements } from "./checks.js";

function ReceiptView({ receipt }: { receipt: Receipt }) {
  const { file, design, engine, readBack, unverified, override, requirements, relaxed } = receipt;
  const save = () =>
    download(`${file.name}.receipt.json`, `${JSON.stringify(receipt, undefined, 2)}\n`);
  return (
    <Section title={t("receipt")}>
      <Facts
        of={[
          [t("receipt.file"), `${file.name} · ${number(file.bytes / 1000)} kB`],
          ["SHA-256", <code key="hash">{file.sha256}</code>],
          [
            t("receipt.design"),
            `${design.name} · ${t("revision", { revision: design.revision ?? 0 })}`,
          ],
          [t("receipt.engine"), `${engine.name} ${engine.version}`],
          [t("volume"), `${number(receipt.measurements.volume)} mm³`],
          [t("receipt.readBack"), <VerdictMark key="read" verdict={readBack.verdict} />],
        ]}
      />
      {override && (
        <Notice tone="warning">{t("receipt.override", { reason: override.reason })}</Notice>
      )}
      {relaxed.length > 0 && <Notice tone="warning">{t("receipt.relaxed")}</Notice>}
      <Problems of={unverified.map((message) => ({ message, severity: "info" }))} />
      <Button icon={FileCheck} onClick={save}>
        {t("receipt.download")}
      </Button>
      <Requirements of={requirements} />
    </Section>
  );
}

/** Exports the revision on the screen, if its checks allow that or the person says why it may be. */
export function ExportDialog({ view }: { view: DesignView }) {
  const { name, revision, ok, verdicts, formats, diagnostics } = view;
  const [format, setFormat] = useState("step");
  const [reason, setReason] = useState("");
  const [receipt, setReceipt] = useState<Receipt>();
  const { run, problems, isBusy } = useAction();
  const receiptPlace = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (receipt) receiptPlace.current?.scrollIntoView({ block: "nearest" });
  }, [receipt]);
  async function save() {
    setReceipt(undefined);
    const file = await api.call("POST /api/projects/:projectId/designs/:name/export", {
      ...project,
      name,
      revision,
      format,
      override: ok ? undefined : reason,
    });
    download(
      file.name,
      Uint8Array.from(atob(file.data), (character) => character.charCodeAt(0)),
    );
    setReceipt(file.receipt);
  }
  return (
    <Dialog title={t("export.title", { name, revision })} onClose={closeDialog}>
      <VerdictChips verdicts={verdicts} />
      <div class="formats">
        <Choice
          label={t("export.format")}
          value={format}
          onChange={setFormat}
          options={formats.map((value) => ({
            value,
            label: value === "drawing" ? t("export.drawing") : value.toUpperCase(),
            help: wordFor("format", value),
          }))}
        />
      </div>
      {!ok && (
        <>
          <Problems of={diagnostics.filter(({ severity }) => severity === "error")} />
          <Field label={t("export.reason")} help={t("export.blocked")}>
            {(control) => (
              <input
                {...control}
                value={reason}
                maxLength={1000}
                onInput={(event) => setReason(event.currentTarget.value)}
              />
            )}
          </Field>
        </>
      )}
      <div class="actions">
        <Button
          kind={ok ? "primary" : "danger"}
          icon={Download}
          disabled={!ok && !reason.trim()}
          busy={isBusy || isTuning.value}
          onClick={() => run(save)}
        >
          {t(ok ? "export.download" : "export.anyway")}
        </Button>
      </div>
      <Problems of={problems} announced />
      <div role="status" ref={receiptPlace}>
        {receipt && <ReceiptView receipt={receipt} />}
      </div>
    </Dialog>
  );
}
