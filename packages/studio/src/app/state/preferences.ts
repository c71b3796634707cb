import { computed, effect, signal } from "@preact/signals";
import { stored } from "./stored.js";

/** Whether a media query holds, kept up to date. */
function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");

/** Whether there is room for the chat beside the part's panel. */
export const isWide = media("(min-width: 1100px)");

/** The theme that was chosen. */
export const chosenTheme = stored<"system" | "light" | "dark">("theme", "system");

/** The theme that is shown. */
export const theme = computed(() => {
  if (chosenTheme.value !== "system") return chosenTheme.value;
  return prefersDark.value ? "dark" : "light";
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
