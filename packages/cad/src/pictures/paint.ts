import { CUT_FACE } from "../engine/mesh.js";
import type { Vec2 } from "../geometry/vector.js";
import { boundsOfPositions, vectorAt } from "../mesh/triangles.js";
import type { Camera } from "./camera.js";
import { bodyColor, DARK, inkOn, LIGHT, type Rgb, rgbOf } from "./colors.js";
import { Layer, NOTHING } from "./layer.js";
import { drawTag, type Page, tagReach } from "./legends.js";
import type { Marker, Overlay, PictureOptions, Scene, Trace } from "./scene.js";
import type { Surface } from "./surface.js";

const CUT: Rgb = [240, 128, 104];
const HIGHLIGHT: Rgb = [255, 196, 48];
/** How much of its opacity an overlay keeps behind a body. */
const BURIED = 0.45;
/** How much darker the furthest surface is than the nearest, which tells parallel faces apart. */
const FADE = 0.16;

const lineWidth = ({ letter }: Page) => 0.105 * letter;

/** Paints the bodies' faces, with hatching where they are cut, and then their lines. */
export function paintBodies(
  page: Page,
  camera: Camera,
  scene: Scene,
  surfaces: readonly Surface[],
  style: PictureOptions["style"] = "shaded",
): Layer {
  const { canvas, letter, background } = page;
  const layer = new Layer(canvas, camera, surfaces);
  const { faces, owners, depth } = layer;
  const plain = { shaded: undefined, lines: background, silhouette: inkOn(background) }[style];
  const colors = scene.bodies.map((body, index) => plain ?? rgbOf(bodyColor(body, index)));
  const highlighted = new Set(scene.highlight);
  const nearnesses = surfaces.map(({ positions }) => boundsOfPositions(camera.project(positions)));
  const nearest = nearnesses.reduce((most, { max }) => Math.max(most, max[2]), -Infinity);
  const furthest = nearnesses.reduce((least, { min }) => Math.min(least, min[2]), Infinity);
  const fade = FADE / (nearest - furthest || 1);
  for (let pixel = 0; pixel < faces.length; pixel++) {
    const face = faces[pixel] as number;
    if (face === NOTHING) continue;
    const owner = owners[pixel] as number;
    if (face === CUT_FACE) {
      // Neighbouring bodies are hatched opposite ways, as on a drawing.
      const [x, y] = [pixel % canvas.width, Math.floor(pixel / canvas.width)];
      const stripe = ((owner % 2 ? x + canvas.height - y : x + y) / (1.1 * letter)) % 1;
      canvas.blend(pixel, CUT, 1, stripe < 0.16 ? 0.6 : 1);
      continue;
    }
    const dimming = 1.04 - fade * (nearest - (depth.nearness[pixel] as number));
    const light = plain ? 1 : (depth.light[pixel] as number) * dimming;
    const isHighlighted = highlighted.size > 0 && highlighted.has(face);
    canvas.blend(pixel, isHighlighted ? HIGHLIGHT : (colors[owner] as Rgb), 1, light);
  }
  if (style === "silhouette") return layer;
  const isDark = colors.every((color) => inkOn(color) === LIGHT);
  layer.drawLines(canvas, isDark ? [170, 178, 190] : DARK, lineWidth(page));
  return layer;
}

/** Paints a translucent mesh over the bodies. */
export function paintOverlay(
  page: Page,
  camera: Camera,
  bodies: Layer,
  overlay: Overlay,
  surface: Surface,
): void {
  const { opacity = 0.6 } = overlay;
  const color = rgbOf(overlay.color);
  const layer = new Layer(page.canvas, camera, [surface]);
  const { nearness, light } = layer.depth;
  layer.faces.forEach((face, pixel) => {
    if (face === NOTHING) return;
    // Added material shares its surface with the body, and must not flicker through it.
    const isBuried = (nearness[pixel] as number) + 2 < (bodies.depth.nearness[pixel] as number);
    page.canvas.blend(pixel, color, opacity * (isBuried ? BURIED : 1), light[pixel]);
  });
  layer.drawLines(page.canvas, [0.6 * color[0], 0.6 * color[1], 0.6 * color[2]], lineWidth(page));
}

/** Paints a line through points, in short strokes. */
export function paintTrace(page: Page, camera: Camera, { points, color }: Trace): void {
  const [projected, ink] = [camera.project(points), rgbOf(color)];
  for (let index = 1; 3 * index < projected.length; index++) {
    const [[x, y], [toX, toY]] = [vectorAt(projected, index - 1), vectorAt(projected, index)];
    const count = Math.min(1000, Math.ceil(Math.hypot(toX - x, toY - y) / 8));
    const at = (step: number): Vec2 => [
      x + ((toX - x) * step) / count,
      y + ((toY - y) * step) / count,
    ];
    for (let step = 0; step < count; step++) page.canvas.stroke(at(step), at(step + 1), 1.6, ink);
  }
}

/** Paints a marker and its label. */
export function paintMarker(page: Page, camera: Camera, bodies: Layer, marker: Marker): void {
  const { canvas, letter } = page;
  const color = rgbOf(marker.color ?? "#d92626");
  const [x, y, z] = vectorAt(camera.project(marker.at), 0);
  if (x < 0 || y < 0 || x > canvas.width || y > canvas.height) return;
  const at: Vec2 = [x, y];
  if (marker.label) {
    const text = marker.label.toUpperCase();
    const [across, up] = tagReach(text, letter);
    const side = x + 2 * across + letter < canvas.width ? 1 : -1;
    const place: Vec2 = [x + side * (across + letter), Math.max(up, y - 2 * up)];
    canvas.stroke(at, [place[0] - side * (across - up), place[1]], 0.12 * letter, color);
    drawTag(page, text, place, LIGHT);
  }
  canvas.stroke(at, at, 1.2 * letter, LIGHT);
  canvas.stroke(at, at, 0.95 * letter, color);
  if (!bodies.depth.shows(x, y, z + letter / 2)) canvas.stroke(at, at, 0.55 * letter, LIGHT);
}
