import { createClient } from "@datumkit/server/client";

const { DATUMKIT_URL: url = "", DATUMKIT_TOKEN: token } = process.env;
const client = createClient({ url, token });
const message = "A 100 mm flange with six M8 clearance holes";
for await (const event of client.chat({ message, permissionMode: "approve" })) {
  if (event.type === "delta") process.stdout.write(event.text);
  if (event.type === "permission_request") {
    const { sessionId, requestId } = event;
    await client.call("POST /api/ai/permission/reply", { sessionId, requestId, reply: "once" });
  }
  if (event.type === "done" || event.type === "error")
    process.exitCode = event.type === "done" && event.ok ? 0 : 1;
}
