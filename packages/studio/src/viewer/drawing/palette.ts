/** The colours of the viewport. */
export interface Palette {
  background: string;
  accent: string;
  text: string;
  edge: string;
  grid: string;
  highlight: string;
  failed: string;
  added: string;
  removed: string;
  /** Of every body while changes are shown, so that only those have colour. */
  unchanged: string;
  cut: string;
  rapid: string;
  axes: readonly [string, string, string];
}

const shared = { added: "#17a94b", removed: "#e5392b", unchanged: "#c3c7ce", highlight: "#ffb000" };

/** The colours of each theme. */
export const PALETTES: Record<"light" | "dark", Palette> = {
  light: {
    ...shared,
    background: "#eef1f5",
    accent: "#1563d6",
    text: "#1c222c",
    edge: "#1c222c",
    grid: "#5b6778",
    failed: "#cf2318",
    cut: "#0b4fd0",
    rapid: "#c25a00",
    axes: ["#c9302c", "#1f7d37", "#1f5fd1"],
  },
  dark: {
    ...shared,
    background: "#20252d",
    accent: "#5aa2ff",
    text: "#e8ecf2",
    edge: "#0b0e13",
    grid: "#9aa8bd",
    failed: "#d92d20",
    cut: "#19d3ff",
    rapid: "#ffa033",
    axes: ["#ff7a70", "#5fd37c", "#6fa8ff"],
  },
};

/** Any CSS colour as `#rrggbb`, which is all that three.js is sure to read. */
export function hexOf(color: string): string {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return color;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const channels = [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
