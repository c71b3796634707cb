import { providerDirectory } from "@datumkit/providers";
import { createServer } from "@datumkit/server";
import { folderHost, listen } from "@datumkit/server/node";

const host = folderHost({
  projects: { default: "parts" },
  workbench: new URL("workbench.js", import.meta.url),
  providers: providerDirectory(),
});
const server = createServer(host); // server.fetch is a standard handler
const { url, token } = await listen(server);
console.log(JSON.stringify({ url, token }));
