// Runs in Chromium: a client's side of MCP Apps, on the extension's own bridge.
import type { ReadResourceResult } from "@modelcontextprotocol/client";
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

type ToolResult = Parameters<AppBridge["sendToolResult"]>[0];

/** Asks the real server, through the test's client. */
declare function readResource(uri: string): Promise<ReadResourceResult>;

/** What the extension allows a page that asks for nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

const keptIn = (list: unknown[]) => async (params: unknown) => {
  list.push(params);
  return {};
};

const host = {
  contexts: [] as unknown[],
  messages: [] as unknown[],
  bridge: undefined as AppBridge | undefined,

  async show(html: string, result: ToolResult) {
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.sandbox.add("allow-scripts");
    frame.width = "720";
    const bridge = new AppBridge(
      null,
      { name: "test", version: "1" },
      { serverResources: {}, message: { text: {} }, updateModelContext: { text: {} } },
      { hostContext: { theme: "light", locale: "en-GB" } },
    );
    host.bridge = bridge;
    bridge.onreadresource = ({ uri }) => readResource(uri);
    bridge.onupdatemodelcontext = keptIn(host.contexts);
    bridge.onmessage = keptIn(host.messages);
    bridge.onsizechange = ({ height }) => {
      frame.height = `${height}`;
    };
    bridge.oninitialized = async () => {
      await bridge.sendToolInput({ arguments: {} });
      await bridge.sendToolResult(result);
    };
    const inner = frame.contentWindow as Window;
    await bridge.connect(new PostMessageTransport(inner, inner));
    frame.srcdoc = html.replace(
      "<head>",
      `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    );
  },
};

/** What the test reaches as the global `host`. */
export type Host = typeof host;

Object.assign(globalThis, { host });
