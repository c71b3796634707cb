import { effect } from "@preact/signals";
import { render } from "preact";
import "../viewer/index.js";
import { attachments } from "./chat/draft.js";
import { App } from "./shell/app.js";
import { onKey } from "./shell/shortcuts.js";
import { takeToken } from "./state/connection.js";
import { isHeld, latest } from "./state/designs.js";
import { keepLive } from "./state/live.js";
import { dialog } from "./state/screen.js";
import { isTuning } from "./state/tuning.js";

effect(() => {
  isHeld.value = isTuning.value || dialog.value === "export";
});
effect(() => {
  document.title = [latest.value?.name, "datumkit studio"].filter(Boolean).join(" · ");
});

addEventListener("keydown", onKey);
// The link of a restarted studio differs only in its fragment, so it loads no page by itself.
addEventListener("hashchange", () => takeToken() && location.reload());
// All else that the person has entered is kept over a reload.
addEventListener("beforeunload", (event) => {
  if (isTuning.value || attachments.value.length > 0) event.preventDefault();
});
// A file that misses the drop zones would otherwise take the place of the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
document.addEventListener("visibilitychange", keepLive);

document.body.replaceChildren();
render(<App />, document.body);
keepLive();
