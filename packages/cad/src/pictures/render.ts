import { encode } from "fast-png";
import { invalid, unknownName } from "../diagnostic.js";
import { type Bounds, cornersOf, sizeOf, unionOf } from "../geometry/bounds.js";
import { norm, type Vec3 } from "../geometry/vector.js";
import { boundsOfPositions } from "../mesh/triangles.js";
import { Camera } from "./camera.js";
import { Canvas } from "./canvas.js";
import { rgbOf } from "./colors.js";
import { drawLabels } from "./labels.js";
import { drawAxes, drawCaption, drawScaleBar } from "./legends.js";
import { paintBodies, paintMarker, paintOverlay, paintTrace } from "./paint.js";
import { type Picture, type PictureOptions, type Scene, VIEWS, type View } from "./scene.js";
import { surfaceOf } from "./surface.js";

/** Rows of three. Front, top and right lie as in a third-angle drawing. */
const SHEET: [caption: string, view: View][] = [
  ["TOP", "top"],
  ["ISO", "iso"],
  ["OPPOSITE ISO", [-1, 1, -1]],
  ["FRONT", "front"],
  ["RIGHT", "right"],
  ["BOTTOM", "bottom"],
];
const [LEAST_PIXELS, MOST_PIXELS] = [64, 2048];
/** The share of a view that the part fills. */
const FILL = 0.8;

function directionOf(view: View): Vec3 {
  if (typeof view === "string") {
    if (Object.hasOwn(VIEWS, view)) return VIEWS[view];
    throw unknownName("view", view, [...Object.keys(VIEWS), "sheet"]);
  }
  if (norm(view) > 0 && Number.isFinite(norm(view))) return view;
  throw invalid(
    "The view has no direction.",
    "Give the way from the part to the eye, such as [1, -1, 1].",
  );
}

/** Cameras that share one scale, at which each sees all of the region or scene. */
function camerasFor(
  scene: Scene,
  views: View[],
  width: number,
  height: number,
  options: PictureOptions,
) {
  const { bodies, overlays = [], markers = [], traces = [] } = scene;
  const everything = [
    ...[...bodies, ...overlays.map(({ mesh }) => mesh)].map(({ positions }) => positions),
    ...markers.map(({ at }) => at),
    ...traces.map(({ points }) => points),
  ].filter(({ length }) => length > 0);
  if (everything.length === 0)
    throw invalid("There is nothing to draw.", "Give at least one body.");
  const whole = unionOf(everything.map(boundsOfPositions));
  const { region, perspective = false } = options;
  if (region && !(norm(sizeOf(region)) > 0 && sizeOf(region).every((length) => length >= 0)))
    throw invalid("The region is empty.", 'Give a "max" that lies beyond "min".');
  const framed = region ? [cornersOf(region).flat()] : everything;
  const shots = views.map((view) => {
    const camera = new Camera(directionOf(view), region ?? whole, whole, perspective);
    return { camera, extent: unionOf(framed.map((points) => camera.extentOf(points))) };
  });
  // Something seen end-on has no size to fit, so its length sets a bound.
  const scaleFor = (extent: Bounds) => {
    const [across, up, deep] = sizeOf(extent);
    return (
      FILL * Math.min(width / across, height / up, (1000 * width) / (deep || across || up || 1000))
    );
  };
  const scale = Math.min(...shots.map(({ extent }) => scaleFor(extent)));
  for (const { camera, extent } of shots) camera.aim(extent, scale, width / 2, 0.48 * height);
  return shots.map(({ camera }) => camera);
}

/** Draws a scene at twice the size, and halves it. */
export function render(scene: Scene, options: PictureOptions): Picture {
  const { view = "iso", axes = true } = options;
  const isSheet = view === "sheet";
  const [width, height] = options.size ?? (isSheet ? [1380, 840] : [960, 720]);
  if (![width, height].every((n) => Number.isInteger(n) && n >= LEAST_PIXELS && n <= MOST_PIXELS)) {
    throw invalid(
      `A picture cannot be ${width} x ${height} pixels.`,
      `Give whole numbers from ${LEAST_PIXELS} to ${MOST_PIXELS}.`,
    );
  }
  const background = rgbOf(options.background ?? "#ffffff");
  const [columns, rows] = isSheet ? [3, 2] : [1, 1];
  const [cellWidth, cellHeight] = [Math.floor(width / columns), Math.floor(height / rows)];
  const views = isSheet ? SHEET.map(([, one]) => one) : [view];
  const cameras = camerasFor(scene, views, 2 * cellWidth, 2 * cellHeight, options);
  const surfaces = scene.bodies.map(surfaceOf);
  const overlays = (scene.overlays ?? []).map((overlay) => ({
    overlay,
    surface: surfaceOf(overlay.mesh),
  }));
  const chosen = scene.highlight && new Set(scene.highlight);
  const [seen, labelled] = [new Set<number>(), new Set<number>()];
  const picture = new Canvas(width, height, background);
  const letter = 2 * Math.max(10, Math.min(cellWidth, cellHeight) / 60);

  cameras.forEach((camera, index) => {
    const page = {
      canvas: new Canvas(2 * cellWidth, 2 * cellHeight, background),
      letter,
      background,
    };
    const bodies = paintBodies(page, camera, scene, surfaces, options.style);
    for (const { overlay, surface } of overlays)
      paintOverlay(page, camera, bodies, overlay, surface);
    for (const trace of scene.traces ?? []) paintTrace(page, camera, trace);
    // In a thumbnail they would cover the part.
    if (axes && Math.min(cellWidth, cellHeight) >= 200) {
      drawAxes(page, camera);
      if (!options.perspective) drawScaleBar(page, camera);
    }
    if (isSheet) drawCaption(page, SHEET[index]?.[0] ?? "");
    if (options.labels) {
      const found = drawLabels(page, bodies.faces, (face) => chosen?.has(face) ?? true);
      for (const face of found.seen) seen.add(face);
      for (const face of found.labelled) labelled.add(face);
    }
    for (const marker of scene.markers ?? []) paintMarker(page, camera, bodies, marker);
    picture.pasteHalved(
      page.canvas,
      (index % columns) * cellWidth,
      Math.floor(index / columns) * cellHeight,
    );
  });

  const rule = [160, 166, 176] as const;
  for (let x = cellWidth; x < columns * cellWidth; x += cellWidth)
    picture.stroke([x, 0], [x, height], 0.6, rule);
  if (isSheet) picture.stroke([0, cellHeight], [width, cellHeight], 0.6, rule);
  return {
    png: encode({ width, height, data: picture.pixels, channels: 3, depth: 8 }),
    width,
    height,
    labelled: [...labelled].sort((a, b) => a - b),
    unlabelled: seen.size - labelled.size,
  };
}
