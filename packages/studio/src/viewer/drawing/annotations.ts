import type { SceneData } from "@datumkit/cad/scene";
import { Vector3 } from "three";
import { measure } from "../picking/measure.js";
import type { State } from "../state.js";
import { headlineOf } from "../text/describe.js";
import type { Wording } from "../text/wording.js";
import type { Point } from "../types.js";
import type { Viewpoint } from "../viewpoint.js";
import type { Palette } from "./palette.js";
import { planeOf } from "./section.js";
import { roundLength } from "./surroundings.js";

type Pixel = { x: number; y: number };

const BADGE_RADIUS = 10;
/** How far a mark's badge stands above its point, so that it hides none of the fault. */
const STALK = 28;

/** The position among the scene's marks of the one whose badge is at a pixel. */
export function markAt(
  { marks }: SceneData,
  viewpoint: Viewpoint,
  { x, y }: Pixel,
): number | undefined {
  const found = marks.findLastIndex(({ points }) =>
    points.some((point) => {
      const foot = viewpoint.project(point);
      return Math.hypot(foot.x - x, foot.y - STALK - y) <= BADGE_RADIUS + 2;
    }),
  );
  return found < 0 ? undefined : found;
}

/** Draws the flat things over the part: axes, scale, marks and dimensions. */
export class Annotations {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly viewpoint: Viewpoint,
    private readonly palette: Palette,
    private readonly wording: Wording,
  ) {}

  draw(state: State): void {
    const { context, viewpoint, palette } = this;
    const { canvas } = context;
    const [width, height] = [viewpoint.width, viewpoint.height].map((side) =>
      Math.floor(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.reset();
    if (!state.scene) return;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = "600 12px system-ui, sans-serif";
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round" });
    this.#axes();
    this.#scaleBar();
    if (state.layers.marks) this.#marks(state.scene, state);
    for (const spot of [...state.measured, state.hovered])
      if (spot?.kind === "point") this.#dot(viewpoint.project(spot.point), 4.5, palette.accent);
    this.#dimension(state.scene, state);
    if (state.isAiming) this.#crosshair();
  }

  #line(points: readonly Pixel[], color: string, width = 1.5, dashes: number[] = []): void {
    const { context } = this;
    Object.assign(context, { strokeStyle: color, lineWidth: width });
    context.setLineDash(dashes);
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.stroke();
    context.setLineDash([]);
  }

  #dot({ x, y }: Pixel, radius: number, color: string): void {
    const { context } = this;
    Object.assign(context, { fillStyle: color, strokeStyle: "#ffffff", lineWidth: 1.5 });
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }

  #text(text: string, { x, y }: Pixel, color: string): void {
    this.context.fillStyle = color;
    this.context.fillText(text, x, y + 0.5);
  }

  #axes(): void {
    const { camera, height } = this.viewpoint;
    const origin = { x: 46, y: height - 46 };
    this.palette.axes.forEach((color, axis) => {
      const way = new Vector3().setComponent(axis, 1).transformDirection(camera.matrixWorldInverse);
      if (Math.hypot(way.x, way.y) < 0.15) return;
      const at = (length: number) => ({
        x: origin.x + length * way.x,
        y: origin.y - length * way.y,
      });
      this.#line([origin, at(26)], color, 2);
      this.#text("XYZ".charAt(axis), at(26 + 9 / Math.hypot(way.x, way.y)), color);
    });
  }

  #scaleBar(): void {
    const { scale, width, height } = this.viewpoint;
    const length = roundLength(90 / scale);
    const [left, right, y] = [width - 20 - length * scale, width - 20, height - 16];
    const corners = [
      { x: left, y: y - 4 },
      { x: left, y },
      { x: right, y },
      { x: right, y: y - 4 },
    ];
    this.#line(corners, this.palette.text, 1);
    this.#text(
      this.wording.length(length),
      { x: (left + right) / 2, y: y - 13 },
      this.palette.text,
    );
  }

  #box({ min, max }: { min: Point; max: Point }): void {
    const corner = (bits: number) =>
      this.viewpoint.project(
        min.map((low, axis) => ((bits >> axis) & 1 ? max[axis] : low)) as Point,
      );
    for (let bits = 0; bits < 8; bits++) {
      for (const step of [1, 2, 4].filter((bit) => !(bits & bit)))
        this.#line([corner(bits), corner(bits | step)], this.palette.failed, 1.25, [5, 5]);
    }
  }

  #marks(scene: SceneData, { openMark: open, section }: State): void {
    const plane = section && planeOf(scene, section);

    const { failed } = this.palette;
    scene.marks.forEach(({ points, bounds }, position) => {
      if (bounds && position === open) this.#box(bounds);
      for (const point of points) {
        const isCutAway = plane && plane.distanceToPoint(new Vector3(...point)) < -1e-3;
        this.context.globalAlpha = isCutAway ? 0.35 : 1;
        const foot = this.viewpoint.project(point);

        const head = { x: foot.x, y: foot.y - STALK };
        this.#line([foot, head], failed);
        this.#dot(foot, 3.5, failed);
        this.#dot(head, BADGE_RADIUS + (position === open ? 3 : 0), failed);
        this.#text(`${position + 1}`, head, "#ffffff");
      }
      this.context.globalAlpha = 1;
    });
  }

  #dimension(scene: SceneData, { measured }: State): void {
    const { context, viewpoint, palette } = this;
    const found = measure(scene, measured);
    if (!found) return;
    const [from, to] = [viewpoint.project(found.from), viewpoint.project(found.to)];
    if (found.distance !== undefined || found.angle !== undefined) {
      this.#line([from, to], "#ffffff", 3.5);
      this.#line([from, to], palette.accent, 1.5, found.distance === undefined ? [4, 4] : []);
      for (const end of [from, to]) this.#dot(end, 3.5, palette.accent);
    }
    const text = headlineOf(found, this.wording);
    if (!text) return;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 18 };
    const width = context.measureText(text).width + 14;
    Object.assign(context, {
      fillStyle: palette.background,
      strokeStyle: palette.accent,
      lineWidth: 1,
    });
    context.beginPath();
    context.roundRect(middle.x - width / 2, middle.y - 11, width, 22, 5);
    context.fill();
    context.stroke();
    this.#text(text, middle, palette.text);
  }

  #crosshair(): void {
    const [x, y] = [this.viewpoint.width / 2, this.viewpoint.height / 2];
    for (const [color, width] of [
      [this.palette.background, 4],
      [this.palette.text, 1.5],
    ] as const) {
      this.#line(
        [
          { x: x - 8, y },
          { x: x + 8, y },
        ],
        color,
        width,
      );
      this.#line(
        [
          { x, y: y - 8 },
          { x, y: y + 8 },
        ],
        color,
        width,
      );
    }
  }
}
