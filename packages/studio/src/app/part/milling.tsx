import type { DesignView, Milling as Program } from "@datumkit/server/client";
import { Download, Drill, Play } from "lucide";
import { Button } from "../controls/button.js";
import { download } from "../controls/files.js";
import { Empty, Facts, Section, Switch } from "../controls/layout.js";
import { Notice, Problems } from "../controls/notice.js";
import { VerdictMark } from "../controls/verdict.js";
import { api, project } from "../state/connection.js";
import { milling, openDesign, refresh, showsChanges } from "../state/designs.js";
import { settle } from "../state/tuning.js";
import { useAction } from "../state/use-request.js";
import { number, size, t } from "../text/text.js";

async function plan(name: string): Promise<void> {
  await settle();
  const route = "POST /api/projects/:projectId/designs/:name/milling";
  milling.value = { name, program: await api.call(route, { ...project, name }), isShown: true };
  showsChanges.value = false;
  await openDesign(name);
}

function showPaths(isShown: boolean) {
  milling.value &&= { ...milling.value, isShown };
  refresh();
}

function Result({ name, program }: { name: string; program: Program }) {
  const { ok, isComplete, setup, stats, operations, tools, diagnostics, gcode } = program;
  const toolOf = new Map(tools.map((tool) => [tool.number, tool]));
  return (
    <>
      <Section title={t("milling.program")}>
        <Switch label={t("milling.paths")} on={!!milling.value?.isShown} onChange={showPaths} />
        <Facts
          of={[
            [t("milling.simulation"), <VerdictMark key="ok" verdict={ok ? "pass" : "fail"} />],
            [t("milling.stock"), size(setup.stock.size)],
            [t("milling.material"), setup.material],
            [t("milling.top"), setup.top],
            [t("milling.post"), setup.post],
            [t("milling.time"), `${number(stats.seconds / 60, { maximumFractionDigits: 1 })} min`],
          ]}
        />
        {!isComplete && <Notice tone="warning">{t("milling.incomplete")}</Notice>}
        <Problems of={diagnostics} />
        {gcode && (
          <>
            <Button icon={Download} onClick={() => download(`${name}.ngc`, gcode)}>
              {t("milling.download")}
            </Button>
            <p class="hint">{t("milling.caution")}</p>
          </>
        )}
      </Section>
      <Section title={t("milling.operations")} aside={operations.length}>
        <ol class="entries">
          {operations.map(({ id, op, tool, rpm, feed }) => (
            <li key={id}>
              <div class="entry-head">
                <strong>{id}</strong>
                <span class="aside">{op}</span>
              </div>
              <p>
                T{tool} Ø{number(toolOf.get(tool)?.diameter ?? 0)} · {number(rpm)} 1/min ·{" "}
                {number(feed)} mm/min
              </p>
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

/** Plans a milling program for the latest revision, and shows what its simulation found. */
export function Milling({ view: { name, revision } }: { view: DesignView }) {
  const { run, problems, isBusy } = useAction();
  const program = milling.value?.name === name ? milling.value.program : undefined;
  return (
    <div class="panel-content">
      {program?.revision === revision ? (
        <Result name={name} program={program} />
      ) : (
        <Empty icon={Drill} title={t("milling.none")}>
          <p>
            {program ? t("milling.stale", { revision: program.revision ?? 0 }) : t("milling.about")}
          </p>
          <Button icon={Play} busy={isBusy} onClick={() => run(() => plan(name))}>
            {t("milling.plan")}
          </Button>
          <Problems of={problems} announced />
        </Empty>
      )}
    </div>
  );
}
