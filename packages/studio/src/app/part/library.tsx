import { Box, FileUp } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { chooseFiles } from "../controls/files.js";
import { Icon } from "../controls/icon.js";
import { Choice, Section } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { designs, latest, openDesign } from "../state/designs.js";
import { type Asked, type Example, OPENABLE, openExample, openFiles } from "../state/opening.js";
import { closeDialog } from "../state/screen.js";
import { useRequest } from "../state/use-request.js";
import { moment, t, wordFor } from "../text/text.js";

const UNITS = ["mm", "cm", "m", "in", "ft"];

/** Lets the person choose files to open. */
export function OpenFileButton() {
  return (
    <Button kind="primary" icon={FileUp} onClick={() => chooseFiles(openFiles, OPENABLE)}>
      {t("open.file")}
    </Button>
  );
}

/** The parts that come with the app. */
export function Examples() {
  const { value = [], problems } = useRequest<Example[]>(async () =>
    (await fetch("examples.json")).json(),
  );
  return (
    <Section title={t("open.examples")}>
      <Problems of={problems} />
      <ul class="examples">
        {value.map((example) => (
          <li key={example.name}>
            <button type="button" onClick={() => openExample(example)}>
              <img src={`examples/${example.name}.png`} alt="" width="360" height="270" />
              {wordFor("example", example.name)}
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** The project's designs, and the ways to add one. */
export function OpenDialog() {
  const all = designs.value ?? [];
  function open(name: string) {
    closeDialog();
    openDesign(name);
  }
  return (
    <Dialog title={t("open.title")} wide onClose={closeDialog}>
      <div class="actions">
        <OpenFileButton />
        <span class="hint">{t("open.kinds")}</span>
      </div>
      {all.length > 0 && (
        <Section title={t("open.designs")} aside={all.length}>
          <ul class="rows">
            {all.map(({ name, description, revision, time }) => (
              <li key={name}>
                <button
                  type="button"
                  class="row"
                  aria-current={name === latest.value?.name}
                  onClick={() => open(name)}
                >
                  <Icon of={Box} />
                  <span class="lines">
                    <strong>{name}</strong>
                    {description && <small class="name">{description}</small>}
                  </span>
                  <span class="aside">
                    {t("revision", { revision })} · {moment(time)}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Examples />
    </Dialog>
  );
}

/** Asks for an STL file's units, or what to do about a name that is taken. */
export function AskDialog({ asked: { about, name, answer } }: { asked: Asked }) {
  const [units, setUnits] = useState("mm");
  return (
    <Dialog title={t(`open.${about}`)} onClose={() => answer()}>
      <p>{t(`open.${about}.about`, { name })}</p>
      {about === "units" && (
        <Choice
          label={t("open.unit")}
          value={units}
          onChange={setUnits}
          options={UNITS.map((value) => ({ value, label: value }))}
        />
      )}
      <div class="actions">
        <Button kind="primary" onClick={() => answer(about === "units" ? units : "rename")}>
          {t(about === "units" ? "open" : "open.rename")}
        </Button>
        {about === "taken" && (
          <Button onClick={() => answer("replace")}>{t("open.replace")}</Button>
        )}
        <Button onClick={() => answer()}>{t("cancel")}</Button>
      </div>
    </Dialog>
  );
}
