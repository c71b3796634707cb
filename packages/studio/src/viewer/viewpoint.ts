import { Box3, Matrix4, OrthographicCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Point, ViewName } from "./types.js";

/** Where each standard view looks from. The front faces -Y, and a hair of tilt keeps +Y up from above. */
export const VIEWS = {
  iso: [1, -1, 1],
  front: [0, -1, 0],
  back: [0, 1, 0],
  left: [-1, 0, 0],
  right: [1, 0, 0],
  top: [0, -1e-6, 1],
  bottom: [0, -1e-6, -1],
} satisfies Record<ViewName, Point>;

/** The share of the viewport that a fitted part fills. */
const FILL = 0.72;
/** Without perspective any distance gives the same picture. */
const STANDOFF = 100;

function boxAround(lists: readonly Float32Array[], turn: Matrix4): Box3 {
  const [box, point] = [new Box3(), new Vector3()];
  for (const points of lists) {
    for (let at = 0; at < points.length; at += 3)
      box.expandByPoint(point.fromArray(points, at).applyMatrix4(turn));
  }
  return box.isEmpty() ? box.expandByPoint(point).expandByScalar(1) : box;
}

/** The camera, and the pointer gestures that move it. It has no perspective, as drawings have none. */
export class Viewpoint {
  readonly camera = new OrthographicCamera();
  readonly controls: OrbitControls;
  width = 1;
  height = 1;
  /** Whether nobody has panned or zoomed since the last fit. */
  isFitted = true;
  #points: readonly Float32Array[] = [];
  #box = boxAround([], new Matrix4());

  constructor(private readonly onChange: () => void) {
    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener("change", onChange);
    const placing = () =>
      [this.camera.zoom, ...this.controls.target.toArray()].map(Math.fround).join();
    let before = "";
    this.controls.addEventListener("start", () => {
      before = placing();
    });
    this.controls.addEventListener("end", () => {
      this.isFitted &&= before === placing();
    });
    this.view("iso");
  }

  /** Pixels for each millimetre. */
  get scale(): number {
    return (this.camera.zoom * Math.min(this.width, this.height)) / 2;
  }

  /** The standard view that it looks from, if it is one. */
  get name(): ViewName | undefined {
    const from = this.camera.position.clone().sub(this.controls.target);
    const isThere = (name: ViewName) => new Vector3(...VIEWS[name]).angleTo(from) < 1e-4;
    return (Object.keys(VIEWS) as ViewName[]).find(isThere);
  }

  /** Sets what there is to see, as x, y and z of each point, without moving the camera. */
  enclose(points: readonly Float32Array[]): void {
    this.#points = points;
    this.#box = boxAround(points, new Matrix4());
    const diagonal = this.#box.getSize(new Vector3()).length();
    this.controls.minZoom = 0.02 / diagonal;
    this.controls.maxZoom = 20_000 / diagonal;
  }

  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    [this.width, this.height] = [width, height];
    const shorter = Math.min(width, height);
    const [right, top] = [width / shorter, height / shorter];
    Object.assign(this.camera, { left: -right, right, top, bottom: -top });
    if (this.isFitted) this.fit();
  }

  view(name: ViewName): void {
    const from = new Vector3(...VIEWS[name]).setLength(STANDOFF);
    this.camera.position.copy(this.controls.target).add(from);
    this.controls.update();
    this.fit();
  }

  fit(): void {
    const turn = new Matrix4().makeRotationFromQuaternion(this.camera.quaternion).transpose();
    const seen = boxAround(this.#points, turn);
    const size = seen.getSize(new Vector3());
    this.camera.zoom = 2 * FILL * Math.min(this.camera.right / size.x, this.camera.top / size.y);
    this.centerOn(seen.getCenter(new Vector3()).applyQuaternion(this.camera.quaternion).toArray());
    this.isFitted = true;
  }

  /** Brings a point to the middle of the view, and turns about it from then on. */
  centerOn(point: Point): void {
    const shift = new Vector3(...point).sub(this.controls.target);
    this.camera.position.add(shift);
    this.controls.target.add(shift);
    this.controls.update();
    this.isFitted = false;
    this.onChange();
  }

  /** Turns by some degrees. */
  orbit(right: number, up: number): void {
    this.controls.rotateLeft((right * Math.PI) / 180);
    this.controls.rotateUp((-up * Math.PI) / 180);
  }

  /** Moves the part by some pixels. */
  pan(right: number, up: number): void {
    const shift = new Vector3(-right, -up, 0).applyQuaternion(this.camera.quaternion);
    this.centerOn(shift.divideScalar(this.scale).add(this.controls.target).toArray());
  }

  zoom(factor: number): void {
    this.controls.dollyIn(1 / factor);
    this.isFitted = false;
  }

  /** Brings the camera's matrices up to date, with a depth range that holds the part and its grid. */
  settle(): OrthographicCamera {
    const { camera } = this;
    camera.updateMatrixWorld();
    const depth = -this.#box.getCenter(new Vector3()).applyMatrix4(camera.matrixWorldInverse).z;
    const reach = 2 * this.#box.getSize(new Vector3()).length();
    Object.assign(camera, { near: depth - reach, far: depth + reach });
    camera.updateProjectionMatrix();
    return camera;
  }

  /** Takes a point to pixels from the top left corner, and a depth in pixels that grows away from the eye. */
  get toScreen(): Matrix4 {
    const { scale } = this;
    return new Matrix4()
      .makeScale(scale, -scale, -scale)
      .setPosition(this.width / 2, this.height / 2, -STANDOFF * scale)
      .multiply(this.settle().matrixWorldInverse);
  }

  project(point: Point): Vector3 {
    return new Vector3(...point).applyMatrix4(this.toScreen);
  }
}
