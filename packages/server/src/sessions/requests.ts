import type { Decision, WorkflowOptions } from "@datumkit/agent";
import { DatumkitError, type PermissionReply, type WorkOptions } from "@datumkit/core";
import type { Happening, PendingRequest } from "./events.js";

interface Answers {
  permission_request: PermissionReply;
  /** Empty when the person declines. */
  question_request: string;
  plan_request: Decision;
}

type Kind = PendingRequest["type"];
type Asked<Type extends Kind> = Omit<Extract<Happening, { type: Type }>, "requestId"> & {
  type: Type;
};

/** The ways in which an agent asks a person. */
export type Person = Required<Pick<WorkflowOptions, "confirm" | "answer" | "decide">>;

const wordsOf = (answer: Answers[Kind]) =>
  typeof answer === "object" ? answer.change : answer === true ? "approve" : answer || "reject";

/** What one session's turn waits to hear from a person. An id can be answered once. */
export class Requests {
  readonly #open = new Map<string, { type: Kind; close(answer?: Answers[Kind]): void }>();

  /** Asks through events. */
  person(tell: (event: Happening) => void): Person {
    const ask = <Type extends Kind>(asked: Asked<Type>, { signal }: WorkOptions) =>
      new Promise<Answers[Type] | undefined>((resolve) => {
        const requestId = crypto.randomUUID();
        const giveUp = () => close();
        const close = (answer?: Answers[Kind]) => {
          this.#open.delete(requestId);
          signal?.removeEventListener("abort", giveUp);
          resolve(answer as Answers[Type]);
          tell({
            type: "request_closed",
            requestId,
            answer: answer === undefined ? answer : wordsOf(answer),
          });
        };
        signal?.addEventListener("abort", giveUp);
        this.#open.set(requestId, { type: asked.type, close });
        tell({ ...(asked as object), requestId } as Happening);
      });
    return {
      async confirm({ tool: { name, effects }, input }, work) {
        const asked = { name, input, effects: [...effects] };
        return (await ask({ type: "permission_request", ...asked }, work)) ?? false;
      },
      answer({ question, options = [] }, work) {
        const labels = options.map((label) => ({ label }));
        const questions = [{ question, options: labels, multiple: false, custom: true }];
        return ask({ type: "question_request", questions }, work);
      },
      decide: async (proposal, work) =>
        (await ask({ type: "plan_request", proposal }, work)) ?? false,
    };
  }

  /** Gives a person's answer to a request that still waits for one. */
  reply<Type extends Kind>(type: Type, requestId: string, answer: Answers[Type]): void {
    const open = this.#open.get(requestId);
    if (open?.type !== type) {
      const message = `This session has no such ${type.replace("_", " ")} waiting.`;
      throw new DatumkitError("not-found", message, {
        hint: "It may have been answered, or its turn may have ended. Read the session's state.",
      });
    }
    open.close(answer);
  }

  /** Withdraws those that outlast their turn. */
  withdraw(): void {
    for (const { close } of this.#open.values()) close();
  }
}
