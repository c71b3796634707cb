import type { OutputOf } from "@datumkit/server/client";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Choice, Field } from "../controls/layout.js";
import { Notice, Problems } from "../controls/notice.js";
import { api } from "../state/connection.js";
import { useAction, useRequest } from "../state/use-request.js";
import { number, t, wordFor } from "../text/text.js";
import { Form } from "./form.js";
import { readModel } from "./model-state.js";

const THINKING = ["usual", "off", "on", "extended"] as const;
const PERMISSIONS = ["approve", "ask", "auto"] as const;

type Provider = OutputOf<"GET /api/ai/providers">["providers"][number];

async function readSetup() {
  const [settings, status, { providers }] = await Promise.all([
    api.call("GET /api/ai/settings"),
    api.call("GET /api/ai/status"),
    api.call("GET /api/ai/providers"),
  ]);
  const { overridden, warnings, baseUrl = "", thinking, permissions = "ask" } = settings;
  const usual = providers.find(({ configured }) => configured) ?? providers[0];
  const values = {
    provider: settings.provider ?? status.provider ?? usual?.id ?? "",
    model: settings.model ?? status.model ?? "",
    baseUrl,
    thinking: thinking ?? ("usual" as const),
    permissions,
  };
  return { values, providers, overridden, warnings, isReady: status.ready };
}

type Setup = Awaited<ReturnType<typeof readSetup>>;

function keyHelp({ hasStoredKey, configured, needsKey }: Provider): string {
  if (hasStoredKey) return t("model.key.stored");
  if (!needsKey) return t("model.key.optional");
  return t(configured ? "model.key.environment" : "model.key.none");
}

function ModelForm({ setup, reload }: { setup: Setup; reload(): void }) {
  const [values, setValues] = useState(setup.values);
  const [apiKey, setKey] = useState("");
  const [milliseconds, setMilliseconds] = useState<number>();
  const removal = useAction();
  const provider = setup.providers.find(({ id }) => id === values.provider);
  const listed = useRequest(
    () => api.call("GET /api/ai/models", { provider: values.provider }),
    [values.provider, provider?.configured],
  );
  function change(changed: Partial<typeof values>) {
    setValues({ ...values, ...changed });
    setMilliseconds(undefined);
  }
  // One provider's address and key must never go to another.
  function choose(id: string) {
    const { model = "", baseUrl = "" } = id === setup.values.provider ? setup.values : {};
    change({ provider: id, model, baseUrl });
    setKey("");
  }
  async function saveAndTest() {
    const { provider, thinking, permissions } = values;
    const [model, baseUrl] = [values.model.trim(), values.baseUrl.trim() || undefined];
    setMilliseconds(undefined);
    // A model that the environment supplies is not copied into the settings unasked.
    const isSame =
      setup.isReady &&
      (["provider", "model", "baseUrl"] as const).every((key) => values[key] === setup.values[key]);
    await api.call("PUT /api/ai/settings", {
      ...(!isSame && { provider, model: model || null, baseUrl: baseUrl ?? null }),
      thinking: thinking === "usual" ? null : thinking,
      permissions,
    });
    if (apiKey.trim()) await api.call("PUT /api/ai/credentials", { provider, apiKey, baseUrl });
    setKey("");
    reload();
    await readModel();
    const tested = await api.call("POST /api/ai/credentials/test");
    if (!tested.ok) throw tested;
    setMilliseconds(tested.milliseconds);
  }
  async function removeKey() {
    await api.call("DELETE /api/ai/credentials/:provider", { provider: values.provider });
    reload();
    await readModel();
  }
  return (
    <>
      <Form
        save={t("model.save")}
        onSave={saveAndTest}
        actions={
          provider?.hasStoredKey && (
            <Button onClick={() => removal.run(removeKey)}>{t("model.key.remove")}</Button>
          )
        }
      >
        <div class="pair">
          <Field label={t("model.provider")}>
            {(control) => (
              <select
                {...control}
                value={values.provider}
                onChange={(event) => choose(event.currentTarget.value)}
              >
                {setup.providers.map(({ id }) => (
                  <option key={id} value={id}>
                    {wordFor("provider", id)}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <Field label={t("model.id")}>
            {(control) => (
              <input
                {...control}
                list="models"
                spellcheck={false}
                value={values.model}
                onInput={(event) => change({ model: event.currentTarget.value })}
              />
            )}
          </Field>
        </div>
        <datalist id="models">
          {listed.value?.models.map(({ id }) => (
            <option key={id} value={id} />
          ))}
        </datalist>
        <Field label={t("model.key")} help={provider && keyHelp(provider)}>
          {(control) => (
            <input
              {...control}
              type="password"
              autocomplete="off"
              value={apiKey}
              onInput={(event) => setKey(event.currentTarget.value)}
            />
          )}
        </Field>
        <Field
          label={t("model.baseUrl")}
          help={provider?.needsBaseUrl ? undefined : t("model.baseUrl.help")}
        >
          {(control) => (
            <input
              {...control}
              type="url"
              placeholder={provider?.origin}
              required={provider?.needsBaseUrl && !provider.configured}
              value={values.baseUrl}
              onInput={(event) => change({ baseUrl: event.currentTarget.value })}
            />
          )}
        </Field>
        <Choice
          label={t("model.thinking")}
          value={values.thinking}
          options={THINKING.map((value) => ({ value, label: t(`thinking.${value}`) }))}
          onChange={(thinking) => change({ thinking })}
        />
        <Choice
          label={t("model.permissions")}
          value={values.permissions}
          options={PERMISSIONS.map((value) => ({ value, label: t(`permissions.${value}`) }))}
          onChange={(permissions) => change({ permissions })}
        />
      </Form>
      <Problems of={removal.problems} announced />
      {milliseconds !== undefined && (
        <Notice tone="success" announced>
          {t("model.answered", { time: number(Math.round(milliseconds)) })}
        </Notice>
      )}
    </>
  );
}

/** The provider, its key and the model, with a test of all three. */
export function ModelSettings() {
  const { value: setup, problems, reload } = useRequest(readSetup);
  return (
    <div class="stack">
      <Problems of={problems} />
      <Problems of={(setup?.warnings ?? []).map((message) => ({ message, severity: "warning" }))} />
      {setup?.overridden[0] && (
        <Notice>{t("model.overridden", { names: setup.overridden.join(", ") })}</Notice>
      )}
      {setup && <ModelForm setup={setup} reload={reload} />}
    </div>
  );
}
