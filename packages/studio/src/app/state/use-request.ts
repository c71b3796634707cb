import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../controls/notice.js";
import { problemsOf } from "./problems.js";

/** What a request has given so far. The last value stays while the next is on its way. */
export function useRequest<Value>(request: () => Promise<Value>, inputs: readonly unknown[] = []) {
  const [state, setState] = useState<{ value?: Value; problems: Problem[] }>({ problems: [] });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    request().then(
      (value) => isCurrent && setState({ value, problems: [] }),
      (error) => isCurrent && setState({ problems: problemsOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [round, ...inputs]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}

/** Runs what a person asks for, and keeps what goes wrong with it to be shown in place. */
export function useAction() {
  const [problems, setProblems] = useState<Problem[]>([]);
  const [isBusy, setBusy] = useState(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    setProblems([]);
    setBusy(true);
    await action().catch((error) => setProblems(problemsOf(error)));
    setBusy(false);
  }
  return { run, problems, isBusy };
}
