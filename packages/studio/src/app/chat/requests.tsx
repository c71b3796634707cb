import type { InputOf } from "@datumkit/server/client";
import { ClipboardList, type IconNode, MessageCircleQuestionMark, ShieldAlert } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Fold, Section } from "../controls/layout.js";
import { Assumptions } from "../part/checks.js";
import { api } from "../state/connection.js";
import { report } from "../state/problems.js";
import { t, wordFor } from "../text/text.js";
import { Aside } from "./message.js";
import { sessionId } from "./session.js";
import { CallInput, subjectOf } from "./step.js";
import type { Request } from "./transcript.js";

type Of<Type extends Request["type"]> = { request: Extract<Request, { type: Type }> };
type Reply = Omit<InputOf<"POST /api/ai/sessions/control">, "sessionId">;

async function reply({ requestId }: Request, given: Reply): Promise<void> {
  const answer = { ...given, requestId, sessionId: sessionId.value };
  await api.call("POST /api/ai/sessions/control", answer).catch(report);
  // The button that had the focus is about to go.
  document.getElementById("message")?.focus();
}

interface CardProps {
  request: Request;
  icon: IconNode;
  title: string;
  /** Shown while it is open, and folded away once it is not. */
  children?: ComponentChildren;
  controls: ComponentChildren;
}

function Card({ request: { closed, type }, icon, title, children, controls }: CardProps) {
  if (!closed) {
    return (
      <fieldset class="card" aria-label={title}>
        <h3>
          <Icon of={icon} />
          {title}
        </h3>
        {children}
        {controls}
      </fieldset>
    );
  }
  const { answer } = closed;
  const isOwnWords = type === "question_request" && answer !== "reject";
  const said = !answer ? t("answer.none") : isOwnWords ? answer : wordFor("answer", answer);
  return (
    <Aside
      icon={icon}
      title={
        <>
          {title} <strong>{said}</strong>
        </>
      }
    >
      {children}
    </Aside>
  );
}

function OwnWords({ label, onSend }: { label: string; onSend(text: string): unknown }) {
  const [text, setText] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    onSend(text.trim());
  }
  return (
    <form class="own-words" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit" disabled={!text.trim()}>
        {t("request.reply")}
      </Button>
    </form>
  );
}

/** Asks whether a tool may run, and shows all that it would be given. */
export function PermissionCard({ request }: Of<"permission_request">) {
  const { name, input, effects } = request;
  const action = `${wordFor("tool", name)} ${subjectOf(input)}`.trim();
  const give = (answer: Reply["reply"]) => () =>
    reply(request, { action: "permission", reply: answer });
  const controls = (
    <div class="actions">
      <Button kind="primary" onClick={give("once")}>
        {t("permission.once")}
      </Button>
      {!effects.includes("destructive") && (
        <Button onClick={give("always")}>{t("permission.always")}</Button>
      )}
      <Button onClick={give("reject")}>{t("permission.reject")}</Button>
    </div>
  );
  return (
    <Card
      request={request}
      icon={ShieldAlert}
      title={t("permission", { action })}
      controls={controls}
    >
      <div class="actions">
        <code>{name}</code>
        {effects.map((effect) => (
          <span key={effect} class={`chip ${effect === "write" ? "" : "fail"}`}>
            {wordFor("effect", effect)}
          </span>
        ))}
      </div>
      <CallInput input={input} />
    </Card>
  );
}

/** The model's question, with the answers that it suggests. */
export function QuestionCard({ request }: Of<"question_request">) {
  const { question = "", options = [] } = request.questions[0] ?? {};
  const answer = (text: string) => reply(request, { action: "answer", answers: [[text]] });
  const controls = (
    <>
      <div class="actions">
        {options.map(({ label }) => (
          <Button key={label} onClick={() => answer(label)}>
            {label}
          </Button>
        ))}
        <Button kind="quiet" onClick={() => reply(request, { action: "reject" })}>
          {t("question.skip")}
        </Button>
      </div>
      <OwnWords label={t("question.own")} onSend={answer} />
    </>
  );
  return (
    <Card request={request} icon={MessageCircleQuestionMark} title={question} controls={controls} />
  );
}

/** A plan with its steps and requirements, to approve, change or turn down. */
export function PlanCard({ request }: Of<"plan_request">) {
  const { summary, steps, requirements, assumptions } = request.proposal;
  const decide = (approve: boolean) => () => reply(request, { action: "plan", approve });
  const controls = (
    <>
      <div class="actions">
        <Button kind="primary" onClick={decide(true)}>
          {t("plan.approve")}
        </Button>
        <Button onClick={decide(false)}>{t("plan.reject")}</Button>
      </div>
      <OwnWords
        label={t("plan.change")}
        onSend={(change) => reply(request, { action: "plan", change })}
      />
    </>
  );
  return (
    <Card request={request} icon={ClipboardList} title={t("plan")} controls={controls}>
      <p>{summary}</p>
      <ol class="plan">
        {steps.map(({ id, does, tool, input }, index) => (
          <li key={id}>
            <Fold
              summary={
                <>
                  <span class="ordinal">{index + 1}</span>
                  <span class="lines">{does}</span>
                </>
              }
            >
              {tool ? <code>{tool}</code> : <p class="hint">{t("plan.byModel")}</p>}
              <CallInput input={input} />
            </Fold>
          </li>
        ))}
      </ol>
      {requirements.length > 0 && (
        <Section title={t("plan.requirements")}>
          <ul class="bullets" lang="en">
            {requirements.map((words) => (
              <li key={words}>{words}</li>
            ))}
          </ul>
        </Section>
      )}
      {assumptions.length > 0 && (
        <Section title={t("assumptions")}>
          <Assumptions of={assumptions} />
        </Section>
      )}
    </Card>
  );
}
