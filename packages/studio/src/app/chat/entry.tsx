import {
  Brain,
  Circle,
  CircleDot,
  CircleSlash,
  RotateCcw,
  Settings,
  SquareCheck,
  Users,
} from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Notice, ProblemNotice, Problems } from "../controls/notice.js";
import { openDialog } from "../state/screen.js";
import { language, number, t, wordFor } from "../text/text.js";
import { Markdown } from "./markdown.js";
import { Aside, UserMessage } from "./message.js";
import { PermissionCard, PlanCard, QuestionCard } from "./requests.js";
import { ToolStep } from "./step.js";
import type { Entry } from "./transcript.js";

/** Tools that have entries of their own, unless they fail. */
const SHOWN_OTHERWISE = ["set_goals", "propose_plan", "ask_user"];
const GOALS = { open: Circle, active: CircleDot, done: SquareCheck };

function Unmet(props: { tone: "warning" | "error"; title: string; problems: string[] }) {
  return (
    <Notice tone={props.tone}>
      <strong>{props.title}</strong>
      {props.problems.map((problem) => (
        <p key={problem} lang="en">
          {problem}
        </p>
      ))}
    </Notice>
  );
}

const VIEWS: {
  [Type in Entry["type"]]: (entry: Extract<Entry, { type: Type }>) => ComponentChildren;
} = {
  turn_start: ({ message, attachments }) => (
    <UserMessage message={message} attachments={attachments} />
  ),
  delta: ({ text }) => text.trim() && <Markdown text={text} />,
  reasoning: ({ text }) => (
    <Aside icon={Brain} title={t("chat.reasoning")}>
      <Markdown text={text} />
    </Aside>
  ),
  tool: (step) => {
    const isHidden = SHOWN_OTHERWISE.includes(step.name) && step.result?.code !== "invalid-input";
    return !isHidden && <ToolStep step={step} />;
  },
  permission_request: (request) => <PermissionCard request={request} />,
  question_request: (request) => <QuestionCard request={request} />,
  plan_request: (request) => <PlanCard request={request} />,
  goals: ({ goals }) => (
    <ul class="goals" aria-label={t("chat.goals")}>
      {goals.map(({ text, status }) => (
        <li key={text}>
          <Icon of={GOALS[status]} />
          {text}
          <span class="unseen">: {t(`goal.${status}`)}</span>
        </li>
      ))}
    </ul>
  ),
  task: ({ task: { role, request, status, report } }) => (
    <Aside icon={Users} title={`${role}: ${wordFor("outcome", status)}`}>
      <Markdown text={[request, report].filter(Boolean).join("\n\n")} />
    </Aside>
  ),
  retry: ({ message, delayMs }) => (
    <Unmet
      tone="warning"
      title={t("chat.retry", { seconds: Math.ceil(delayMs / 1000) })}
      problems={[message]}
    />
  ),
  diagnostic: ({ severity, message }) => <ProblemNotice problem={{ severity, message }} />,
  compaction: () => <p class="remark">{t("chat.compacted")}</p>,
  checks_failed: ({ problems }) => (
    <Aside icon={RotateCcw} title={t("chat.sentBack")}>
      <Problems of={problems.map((message) => ({ message, severity: "warning" }))} />
    </Aside>
  ),
  done: ({ ok, reason, problems, usage }) => {
    if (!ok) return <Unmet tone="error" title={wordFor("end", reason)} problems={problems} />;
    if (!usage?.inputTokens) return undefined;
    const tokens = { read: number(usage.inputTokens), written: number(usage.outputTokens) };
    return <p class="remark">{t("chat.tokens", tokens)}</p>;
  },
  error: ({ kind, message, hint }) =>
    kind === "aborted" ? (
      <p class="remark">
        <Icon of={CircleSlash} />
        {t("chat.stopped")}
      </p>
    ) : (
      <>
        <ProblemNotice problem={{ message, hint }} />
        {kind === "config" && (
          <div class="actions">
            <Button icon={Settings} onClick={() => openDialog("settings")}>
              {t("chat.setUp")}
            </Button>
          </div>
        )}
      </>
    ),
};

/** One entry of the conversation. It is drawn again only when it has changed. */
export function EntryView({ entry }: { entry: Entry }) {
  const view = VIEWS[entry.type] as (entry: Entry) => ComponentChildren;
  return useMemo(() => <>{view(entry)}</>, [entry, language.value]);
}
