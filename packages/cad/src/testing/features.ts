// Short ways to write the features of the cases.

export const BLOCK = { id: "block", op: "box", size: [40, 30, 10] };
export const hole = (fields: object) => ({
  id: "hole",
  op: "hole",
  diameter: 6,
  at: [20, 15, 10],
  ...fields,
});
export const sketch = (shapes: object[], place = {}, id = "sketch") => ({
  id,
  op: "sketch",
  shapes,
  ...place,
});
export const circle = (diameter: number, at = [0, 0]) => ({ type: "circle", diameter, at });
export const square = { type: "rectangle", center: [0, 0], size: [20, 20] };
export const extrude = (fields: object) => ({
  id: "pad",
  op: "extrude",
  sketch: "sketch",
  ...fields,
});
export const frustum = (low: number, high: number, height: number) =>
  (height * (low + high + Math.sqrt(low * high))) / 3;
export const channel = [
  BLOCK,
  { id: "gap", op: "box", at: [5, 0, 3], size: [35, 30, 4], mode: "cut" },
];

export const fillet = (radius: number, edges: unknown = "all") => ({
  id: "culprit",
  op: "fillet",
  radius,
  edges,
});
