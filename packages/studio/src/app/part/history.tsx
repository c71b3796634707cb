import type { RevisionSummary } from "@datumkit/server/client";
import { Sparkles, TriangleAlert, User } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Section, Switch } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { api, project } from "../state/connection.js";
import { latest, milling, openDesign, refresh, showsChanges } from "../state/designs.js";
import { useRequest } from "../state/use-request.js";
import { moment, number, t } from "../text/text.js";

const PAGE = 50;

function Entry(props: { of: RevisionSummary; before?: RevisionSummary; isShown: boolean }) {
  const { name, revision, summary, author, time, volume, unchanged } = props.of;
  const change = props.before ? volume - props.before.volume : 0;
  const isLatest = revision === latest.value?.revision;
  return (
    <button
      type="button"
      class="row revision"
      aria-current={props.isShown}
      onClick={() => openDesign(name, isLatest ? undefined : revision)}
    >
      <span class="ordinal">{revision}</span>
      <span class="lines">
        <span lang="en">{summary}</span>
        <small>
          <Icon of={author === "user" ? User : Sparkles} />
          {t(`author.${author}`)} · {moment(time)}
          {Math.abs(change) >= 0.05 && (
            <span class="aside">
              {number(change, { signDisplay: "always", maximumFractionDigits: 1 })} mm³
            </span>
          )}
        </small>
        {unchanged === "fail" && (
          <small class="warning">
            <Icon of={TriangleAlert} />
            {t("history.sideEffect")}
          </small>
        )}
      </span>
    </button>
  );
}

function showChanges(isOn: boolean) {
  showsChanges.value = isOn;
  if (isOn && milling.value) milling.value = { ...milling.value, isShown: false };
  refresh();
}

/** A design's revisions. Any of them can be looked at, and restored from there. */
export function History({ view: { name, revision } }: { view: RevisionSummary }) {
  const [offset, setOffset] = useState(0);
  const route = "GET /api/projects/:projectId/designs/:name/revisions";
  // One more than is listed gives the last entry its change of volume.
  const { value, problems } = useRequest(
    () => api.call(route, { ...project, name, offset, limit: PAGE + 1 }),
    [name, offset, latest.value?.revision],
  );
  const revisions = value?.revisions ?? [];
  return (
    <div class="panel-content">
      <Section title={t("history.revisions")} aside={latest.value?.revision}>
        <Switch label={t("history.changes")} on={showsChanges.value} onChange={showChanges} />
        <Problems of={problems} />
        <ol class="rows">
          {revisions.slice(0, PAGE).map((one, index) => (
            <li key={one.revision}>
              <Entry of={one} before={revisions[index + 1]} isShown={one.revision === revision} />
            </li>
          ))}
        </ol>
        <div class="actions">
          {offset > 0 && (
            <Button onClick={() => setOffset(offset - PAGE)}>{t("history.newer")}</Button>
          )}
          {revisions.length > PAGE && (
            <Button onClick={() => setOffset(offset + PAGE)}>{t("history.older")}</Button>
          )}
        </div>
      </Section>
    </div>
  );
}
