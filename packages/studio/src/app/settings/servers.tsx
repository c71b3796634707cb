import type { OutputOf } from "@datumkit/server/client";
import { Pencil, Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Choice, Field, Switch } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { RemoveButton } from "../controls/remove-button.js";
import { api } from "../state/connection.js";
import { useAction, useRequest } from "../state/use-request.js";
import { t, wordFor } from "../text/text.js";
import { Form } from "./form.js";

type Server = OutputOf<"GET /api/ai/settings">["mcpServers"][string];

const linesOf = (text: string) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

function pairsOf(text: string): Record<string, string> {
  const pairs = linesOf(text).map((line, index) => {
    const [, name, value] = /^([^\s=:]+)\s*[=:]\s*(.*)$/.exec(line) ?? [];
    if (name === undefined) throw new Error(t("servers.badLine", { line: index + 1 }));
    return [name, value];
  });
  return Object.fromEntries(pairs);
}

const textOf = (pairs: Record<string, string> = {}) =>
  Object.entries(pairs)
    .map(([name, value]) => `${name}=${value}`)
    .join("\n");

interface FormProps {
  name: string;
  servers: Record<string, Server>;
  store(name: string, server: Server): Promise<void>;
  onClose(): void;
}

function ServerForm({ name, servers, store, onClose }: FormProps) {
  const server = (name && servers[name]) || { enabled: true };
  const [kind, setKind] = useState<"command" | "url">(server.url ? "url" : "command");
  async function save(field: (name: string) => string) {
    const chosen = name || field("name");
    if (!name && Object.hasOwn(servers, chosen)) throw new Error(t("taken", { name: chosen }));
    const kept = kind in server ? server : { enabled: server.enabled };
    const [target, pairs] = [field("target"), pairsOf(field("pairs"))];
    const given =
      kind === "url"
        ? { url: target, headers: pairs }
        : { command: target, args: linesOf(field("args")), env: pairs };
    await store(chosen, { ...kept, ...given });
    onClose();
  }
  const lines = { class: "monospaced", rows: 3, spellcheck: false };
  return (
    <Form onSave={save} actions={<Button onClick={onClose}>{t("cancel")}</Button>}>
      <Field label={t("name")}>
        {(control) => (
          <input {...control} name="name" required readOnly={!!name} defaultValue={name} />
        )}
      </Field>
      <Choice
        label={t("servers.kind")}
        value={kind}
        options={[
          { value: "command", label: t("servers.program") },
          { value: "url", label: t("servers.remote") },
        ]}
        onChange={setKind}
      />
      <Field
        key={kind}
        label={t(`servers.${kind}`)}
        help={kind === "command" ? t("servers.rights") : undefined}
      >
        {(control) => <input {...control} name="target" required defaultValue={server[kind]} />}
      </Field>
      {kind === "command" && (
        <Field label={t("servers.args")}>
          {(control) => (
            <textarea {...control} {...lines} name="args" defaultValue={server.args?.join("\n")} />
          )}
        </Field>
      )}
      <Field key={`${kind} pairs`} label={t(`servers.${kind}.pairs`)} help={t("servers.pairs")}>
        {(control) => (
          <textarea
            {...control}
            {...lines}
            name="pairs"
            defaultValue={textOf(kind === "url" ? server.headers : server.env)}
          />
        )}
      </Field>
    </Form>
  );
}

/** The MCP servers whose tools the model may use. */
export function ServerSettings() {
  const { value, problems, reload } = useRequest(() => api.call("GET /api/ai/settings"));
  const [editing, setEditing] = useState<string>();
  const action = useAction();
  const { mcpServers: servers = {}, mcpStatus = [] } = value ?? {};
  async function store(name: string, server: Server | null) {
    await api.call("PUT /api/ai/settings", { mcpServers: { [name]: server } }).finally(reload);
  }
  if (editing !== undefined)
    return (
      <ServerForm
        name={editing}
        servers={servers}
        store={store}
        onClose={() => setEditing(undefined)}
      />
    );
  return (
    <div class="stack">
      <p class="hint">{t("servers.about")}</p>
      <Problems of={[...problems, ...action.problems]} announced />
      <ul class="entries">
        {Object.entries(servers).map(([name, server]) => {
          const { state, problem } = mcpStatus.find((one) => one.name === name) ?? {};
          return (
            <li key={name}>
              <div class="entry-head">
                <Switch
                  label={name}
                  on={server.enabled === true}
                  onChange={(enabled) => action.run(() => store(name, { ...server, enabled }))}
                />
                {state && (
                  <span class={`chip ${state === "connected" ? "pass" : ""}`}>
                    {wordFor("server", state)}
                  </span>
                )}
                <span class="gap" />
                <Button
                  icon={Pencil}
                  label={t("edit", { name })}
                  onClick={() => setEditing(name)}
                />
                <RemoveButton name={name} onRemove={() => action.run(() => store(name, null))} />
              </div>
              <code class="hint">
                {server.url ?? [server.command, ...(server.args ?? [])].join(" ")}
              </code>
              <Problems of={problem ? [{ message: problem, severity: "warning" }] : []} />
            </li>
          );
        })}
      </ul>
      <div class="actions">
        <Button icon={Plus} disabled={!value} onClick={() => setEditing("")}>
          {t("servers.add")}
        </Button>
      </div>
    </div>
  );
}
