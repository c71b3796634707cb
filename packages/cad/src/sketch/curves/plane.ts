import { TURN, type Vec2 } from "../../geometry/vector.js";

/** The vector from `b` to `a`. */
export function minus(a: Vec2, b: Vec2): Vec2 {
  return [a[0] - b[0], a[1] - b[1]];
}

/** A point moved by a multiple of a vector. */
export function moved(point: Vec2, by: Vec2, times = 1): Vec2 {
  return [point[0] + by[0] * times, point[1] + by[1] * times];
}

/** The point at a share of the way from `a` to `b`. */
export function between(a: Vec2, b: Vec2, share = 0.5): Vec2 {
  return moved(a, minus(b, a), share);
}

/** The scalar product. */
export function dot2(a: Vec2, b: Vec2): number {
  return a[0] * b[0] + a[1] * b[1];
}

/** The vector product, positive when `b` points to the left of `a`. */
export function cross2(a: Vec2, b: Vec2): number {
  return a[0] * b[1] - a[1] * b[0];
}

/** The distance between two points. */
export function gap(a: Vec2, b: Vec2): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** The unit vector from one point towards another. */
export function towards(from: Vec2, to: Vec2): Vec2 {
  return moved([0, 0], minus(to, from), 1 / gap(from, to));
}

/** A vector turned a quarter turn anticlockwise. */
export function leftOf([x, y]: Vec2): Vec2 {
  return [0 - y, x];
}

/** The unit vector at an angle in radians, exact at quarter turns. */
export function heading(angle: number): Vec2 {
  const exact = (value: number) => (Math.abs(value) < 1e-15 ? 0 : value);
  return [exact(Math.cos(angle)), exact(Math.sin(angle))];
}

/** The angle from the X axis of the way from one point to another. */
export function bearing(from: Vec2, to: Vec2): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** The turn from one direction to another, up to half a turn either way. */
export function turnBetween(a: Vec2, b: Vec2): number {
  return Math.atan2(cross2(a, b), dot2(a, b));
}

/** The same angle, from zero up to a whole turn. */
export function wrapped(angle: number): number {
  return angle - TURN * Math.floor(angle / TURN);
}

/** The anticlockwise turn from one angle to another; a whole turn if they are the same. */
export function sweepBetween(start: number, end: number): number {
  const sweep = wrapped(end - start);
  return sweep < 1e-9 || sweep > TURN - 1e-9 ? TURN : sweep;
}

/** The item at an index that runs round and round the list. */
export function cyclic<Item>(items: readonly Item[], index: number): Item {
  return items.at(index % items.length) as Item;
}

/** Each item with the one after it, and for a closed list the last with the first. */
export function successive<Item>(items: readonly Item[], closed = false): [Item, Item][] {
  return (closed ? items : items.slice(0, -1)).map((item, index) => [
    item,
    cyclic(items, index + 1),
  ]);
}
