import type { OutputOf } from "@datumkit/server/client";
import { Pencil, Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Field } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { RemoveButton } from "../controls/remove-button.js";
import { api, project } from "../state/connection.js";
import { useAction, useRequest } from "../state/use-request.js";
import { t } from "../text/text.js";
import { Form } from "./form.js";

type Skill = OutputOf<"GET /api/ai/skills">["skills"][number];

function SkillForm({
  skill,
  all,
  onClose,
}: {
  skill: Partial<Skill>;
  all: Skill[];
  onClose(): void;
}) {
  async function save(field: (name: string) => string) {
    const name = field("name");
    if (!skill.name && all.some((other) => other.name === name))
      throw new Error(t("taken", { name }));
    const given = { name, description: field("description"), body: field("body") };
    await api.call("PUT /api/ai/skills", { ...project, ...given });
    onClose();
  }
  return (
    <Form onSave={save} actions={<Button onClick={onClose}>{t("cancel")}</Button>}>
      <Field
        label={t("name")}
        help={t(skill.name && skill.origin !== "project" ? "skills.copy" : "skills.name")}
      >
        {(control) => (
          <input
            {...control}
            name="name"
            required
            readOnly={!!skill.name}
            defaultValue={skill.name}
          />
        )}
      </Field>
      <Field label={t("skills.description")}>
        {(control) => (
          <input {...control} name="description" required defaultValue={skill.description} />
        )}
      </Field>
      <Field label={t("skills.body")}>
        {(control) => (
          <textarea
            {...control}
            class="monospaced"
            name="body"
            rows={12}
            required
            defaultValue={skill.body}
          />
        )}
      </Field>
    </Form>
  );
}

/** The instructions that the model can load, and the project's own among them. */
export function SkillSettings() {
  const { value, problems, reload } = useRequest(() => api.call("GET /api/ai/skills", project));
  const [editing, setEditing] = useState<Partial<Skill>>();
  const action = useAction();
  const skills = value?.skills ?? [];
  function close() {
    setEditing(undefined);
    reload();
  }
  const remove = (name: string) =>
    api.call("DELETE /api/ai/skills/:name", { ...project, name }).then(reload);
  if (editing) return <SkillForm skill={editing} all={skills} onClose={close} />;
  return (
    <div class="stack">
      <p class="hint">{t("skills.about")}</p>
      <div class="actions">
        <Button icon={Plus} disabled={!value} onClick={() => setEditing({})}>
          {t("skills.add")}
        </Button>
      </div>
      <Problems of={[...problems, ...action.problems]} announced />
      <Problems of={(value?.problems ?? []).map((message) => ({ message, severity: "warning" }))} />
      <ul class="entries">
        {skills.map((skill) => (
          <li key={skill.name}>
            <div class="entry-head">
              <strong>{skill.name}</strong>
              <span class="chip">{t(`origin.${skill.origin}`)}</span>
              <span class="gap" />
              <Button
                icon={Pencil}
                label={t("edit", { name: skill.name })}
                onClick={() => setEditing(skill)}
              />
              {skill.origin === "project" && (
                <RemoveButton
                  name={skill.name}
                  onRemove={() => action.run(() => remove(skill.name))}
                />
              )}
            </div>
            <p>{skill.description}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
