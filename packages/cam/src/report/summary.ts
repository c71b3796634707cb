import { show, sizeOf, subtract, toWorld, type Vec2, type Vec3 } from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import { type Feature, regionOf } from "../part/features.js";
import type { Setup } from "../plan/setup.js";
import { areaOf, boxOf } from "../plane/region.js";
import { dialectOf } from "../post/post.js";
import type { Draft } from "../program.js";

const tidy = (values: readonly number[]) => values.map((value) => round(value, 3));
const MOST_PLACES = 12;

/** A feature as plain data. Places are on its floor, in the design's coordinates. */
export function describeFeature({ relief }: Pick<Setup, "relief">, feature: Feature) {
  const { id, kind, top, bottom, through } = feature;
  const common = { id, kind, depth: round(top - bottom, 3), through };
  const placed = (point: Vec2) => tidy(toWorld(relief.frame, [...point, bottom]));
  if (feature.kind === "holes") {
    const { diameter, at, tip, countersink } = feature;
    return {
      ...common,
      diameter,
      count: at.length,
      at: at.slice(0, MOST_PLACES).map(placed),
      tip,
      countersink,
    };
  }
  const region = regionOf(feature);
  const [left, front, right, back] = boxOf(region);
  const shape = {
    size: tidy([right - left, back - front]),
    area: round(areaOf(region), 1),
    at: [placed([(left + right) / 2, (front + back) / 2])],
  };
  if (feature.kind === "outline") return { ...common, ...shape };
  const { steps } = feature;
  return {
    ...common,
    ...shape,
    open: steps.some(({ walls }) => walls),
    islands: region.length - 1,
    terraces: steps.filter(({ isTerrace }) => isTerrace).length,
  };
}

/** What the person at the machine has to prepare. Corners are in work coordinates, in millimetres. */
export function describeSetup(setup: Setup) {
  const { stock, origin, relief, material, machine, job } = setup;
  const onWork = (point: Vec3) => tidy(subtract(point, origin));
  return {
    top: relief.side,
    material: material.id,
    machine: machine.id,
    post: dialectOf(setup),
    workOffset: `G${job.workOffset}`,
    /** The work origin and axes, in the design's coordinates. */
    frame: {
      origin: tidy(toWorld(relief.frame, origin)),
      x: tidy(relief.frame.x),
      y: tidy(relief.frame.y),
      z: tidy(relief.frame.z),
    },
    stock: {
      size: tidy(sizeOf(stock)),
      min: onWork(stock.min),
      max: onWork(stock.max),
      spoilboard: job.stock.spoilboard,
    },
    part: { min: onWork(relief.bounds.min), max: onWork(relief.bounds.max) },
  };
}

/** A program's set-up, tools and operations as plain data. */
export function describeProgram({ setup, paths }: Draft) {
  const tools = [
    ...new Map(paths.map(({ number, tool }) => [number, { ...tool, number }])).values(),
  ];
  const operations = paths.map(({ operation, number, features, data }) => ({
    id: operation.id,
    op: operation.op,
    tool: number,
    features: features.length,
    rpm: data.rpm,
    feed: data.feed,
    plunge: data.plunge,
    coolant: data.coolant,
  }));
  return { setup: describeSetup(setup), tools, operations, feeds: "starting values" };
}

/** Three lengths, as a size. */
export function showSize(size: readonly number[]): string {
  return `${size.map(show).join(" × ")} mm`;
}
