import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { call, claim, type Reply, served } from "../../agent/test/kit.js";
import { BIN, Folder, flange, flangeVolume, NODE } from "./harness.js";

/** The chat in a terminal of 80 columns, on a tmux server of the test's own. */
function terminal(folder: Folder, baseUrl: string, ...flags: string[]) {
  const socket = folder.path(`tmux${flags.length}`);
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], { encoding: "utf8" });
  const env = [
    "TERM=xterm-256color",
    `LLM_BASE_URL=${baseUrl}`,
    `DATUMKIT_HOME=${folder.path(".home")}`,
  ];
  const chat = ["env", "-i", ...env, NODE, BIN, "chat", ...flags];
  tmux(
    "new-session",
    "-d",
    "-x",
    "80",
    "-y",
    "24",
    "-c",
    folder.dir,
    "sh",
    "-c",
    '"$@"; echo "exit $?"; cat',
    "sh",
    ...chat,
  );
  onTestFinished(() => void tmux("kill-server"));
  // Rows that the terminal had to wrap come back joined, and so too long.
  const screen = () => tmux("capture-pane", "-p", "-J", "-S", "-").replace(/ +$/gm, "").trimEnd();
  return {
    screen,
    press: (key: string) => tmux("send-keys", key),
    type: (text: string) => tmux("send-keys", "-l", `${text}\r`),
    paste: (text: string) => tmux("set-buffer", text, ";", "paste-buffer", "-p"),
    sees: (pattern: RegExp) =>
      vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 60_000, interval: 100 }),
  };
}

test("a person makes a part, changes it, stops a turn, undoes and resumes", async () => {
  const folder = new Folder();
  const widen = call("cad_edit", {
    name: "flange",
    edits: [{ action: "update", id: "bore", fields: { diameter: 40 } }],
  });
  const long = "The flange has six clearance holes, and every check on it has passed. ".repeat(3);
  const plan = call("propose_plan", {
    summary: "Widen the bore",
    steps: [{ id: "a", does: "Widen it" }],
  });
  const script: (Reply | Promise<Reply>)[] = [
    call("cad_create", { design: flange }),
    { text: long },
    widen,
    claim,
    new Promise(() => {}),
    plan,
  ];
  const { baseUrl, bodies } = await served((_body, step) => script[step - 1] ?? claim);
  const chat = terminal(folder, baseUrl, "--permissions", "approve");

  await chat.sees(/\n>$/);
  chat.paste("A flange\nwith six holes");
  chat.press("Enter");
  await chat.sees(/cad_create changes the project.*Allow it\? .*:$/s);
  expect(bodies[0]).toContain("A flange\\nwith six holes");
  chat.type("y\rMake the bore 40");
  await chat.sees(/67,654\.20 mm³.*pass +holes.*> Make the bore 40.*cad_edit.*Allow it\? .*:$/s);
  chat.type("a");
  await chat.sees(/flange, revision 2: 100 × 100 × 10 mm, 62,156\.41 mm³.*\n>$/s);
  chat.type("Think hard");
  await vi.waitFor(() => expect(bodies).toHaveLength(5), { timeout: 60_000 });
  chat.press("C-c");
  await chat.sees(/Stopped\..*\n>$/s);
  chat.type("/undo");
  await chat.sees(/flange, revision 3: .* 67,654\.20 mm³.*\n>$/s);
  chat.press("C-d");
  await chat.sees(/--resume \w+\nexit 0$/);
  expect(
    chat
      .screen()
      .split("\n")
      .filter(({ length }) => length > 80),
  ).toEqual([]);

  const again = terminal(folder, baseUrl, "--resume", "--workflow", "--max-steps=9");
  await again.sees(/Resumed "A flange with six holes".*\n>$/s);
  again.type("Widen it again");
  await again.sees(/Plan: Widen the bore.*Go ahead\? .*:$/s);
  again.type("no");
  await again.sees(/The plan was not approved/);
  expect(bodies[5]).toMatch(/Make the bore 40.*revision 3 \(user: /);
  const { measurements } = await folder.call("cad_inspect", { name: "flange" });
  expect(measurements.volume).toBeCloseTo(flangeVolume(), 2);
});
