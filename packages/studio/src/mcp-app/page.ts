// Runs in the client's frame. All that it knows comes through the client.
import type { PickedSelector } from "@datumkit/cad/scene";
import { fromBase64, messageOf } from "@datumkit/core";
import { App, type McpUiHostContext } from "@modelcontextprotocol/ext-apps";
import { DatumkitViewer, type PickDetail } from "../viewer/index.js";
import { type ScenePiece, type Shown, sceneAddress, selectorAddress } from "./addresses.js";
import { textOf } from "./messages.js";

const FOOTER_HEIGHT = 44;
const USUAL_HEIGHT = 464;

const root = document.documentElement;
const stage = document.getElementById("stage") as HTMLElement;
const note = document.getElementById("note") as HTMLElement;
const send = document.getElementById("send") as HTMLButtonElement;
const viewer = new DatumkitViewer();
const app = new App({ name: "datumkit viewer", version: "1" });

let shown: Shown | undefined;
let latestPick: PickDetail | null = null;

function say(text: string, isSelector = false): void {
  note.textContent = text;
  note.classList.toggle("selector", isSelector);
  send.hidden = !isSelector || !app.getHostCapabilities()?.message;
}

const complain = (error: unknown) => say(messageOf(error));

async function read<Answer>(uri: string): Promise<Answer> {
  const [content] = (await app.readServerResource({ uri })).contents;
  return JSON.parse(content && "text" in content ? content.text : "");
}

async function show(wanted: Shown): Promise<void> {
  shown = wanted;
  stage.hidden = false;
  const pieces = [await read<ScenePiece>(sceneAddress(wanted, 0))];
  while (pieces.length < (pieces[0]?.pieces ?? 0))
    pieces.push(await read(sceneAddress(wanted, pieces.length)));
  const scene = await new Blob(pieces.map(({ data }) => fromBase64(data))).arrayBuffer();
  if (shown !== wanted) return;
  viewer.scene = scene;
  say(textOf("invitation"));
}

/** Tells the client what is picked, for the person's next message. It starts no turn. */
async function offer(pick: PickDetail | null): Promise<void> {
  latestPick = pick;
  say(textOf("invitation"));
  const content: { type: "text"; text: string }[] = [];
  const found =
    pick && shown && (await read<PickedSelector>(selectorAddress(shown, pick)).catch(complain));
  if (latestPick !== pick) return;
  if (found) {
    const selector = JSON.stringify(found.selector);
    const values = { ...pick, ...found, name: JSON.stringify(pick.name), selector };
    content.push({ type: "text", text: textOf("picked", values) });
    say(selector, true);
    send.onclick = () => app.sendMessage({ role: "user", content }).catch(complain);
  }
  if (app.getHostCapabilities()?.updateModelContext) await app.updateModelContext({ content });
}

function adapt({ theme, locale, containerDimensions: room = {} }: McpUiHostContext = {}): void {
  root.lang = locale ?? navigator.language;
  root.style.colorScheme = theme ?? "light dark";
  if (theme) viewer.setAttribute("theme", theme);
  const height =
    "height" in room ? room.height : Math.min(room.maxHeight ?? Infinity, USUAL_HEIGHT);
  root.style.setProperty("--height", `${height - FOOTER_HEIGHT}px`);
  send.textContent = textOf("send");
  viewer.textContent = textOf("waiting");
}

app.addEventListener("toolresult", ({ structuredContent, isError }) => {
  const { name, revision, message } = (structuredContent ?? {}) as Partial<
    Shown & { message: string }
  >;
  if (!isError && name !== undefined && revision !== undefined) {
    show({ name, revision }).catch((error) => {
      stage.hidden = true;
      complain(error);
    });
  } else {
    stage.hidden = true;
    say(message ?? textOf("noPart"));
  }
});
app.addEventListener("toolcancelled", () => {
  stage.hidden = true;
  say(textOf("noPart"));
});
app.addEventListener("hostcontextchanged", () => adapt(app.getHostContext()));
app.onteardown = () => {
  sight.disconnect();
  viewer.remove();
  return {};
};
viewer.addEventListener("datumkit-pick", ({ detail }) => offer(detail).catch(complain));

// A long conversation has more viewers than a browser has WebGL contexts. Only those in sight hold one.
const sight = new IntersectionObserver((entries) => {
  if (!entries.at(-1)?.isIntersecting) viewer.remove();
  else if (!viewer.isConnected) stage.append(viewer);
});
sight.observe(stage);

await app.connect();
adapt(app.getHostContext());
