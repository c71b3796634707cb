import { add, radians, subtract, type Vec3 } from "@datumkit/cad/engine";

/** The G codes of the work offsets, in the order that G10's P counts them. */
export const SYSTEMS = [54, 55, 56, 57, 58, 59, 59.1, 59.2, 59.3];

/** A work offset. Its rotation is about Z, in degrees. */
export interface System {
  origin: Vec3;
  rotation: number;
}

function turned(point: Vec3, angle: number): Vec3 {
  if (angle === 0) return point;
  const [cosine, sine] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
  return [point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine, point[2]];
}

/** What lies between a program's coordinates and the machine's. Each is zero until the program sets it. */
export class Offsets {
  readonly systems: System[] = SYSTEMS.map(() => ({ origin: [0, 0, 0], rotation: 0 }));
  index = 0;
  /** Of G52 and G92. */
  local: Vec3 = [0, 0, 0];
  /** What G92.3 brings back. */
  saved: Vec3 = [0, 0, 0];
  /** Of G43.1. */
  tool: Vec3 = [0, 0, 0];
  /** Where G28 and G30 go. */
  readonly homes: Record<number, Vec3> = { 28: [0, 0, 0], 30: [0, 0, 0] };

  get system(): System {
    return this.systems[this.index] as System;
  }

  toMachine(point: Vec3): Vec3 {
    const { origin, rotation } = this.system;
    return add(add(turned(add(point, this.local), rotation), origin), this.tool);
  }

  toProgram(point: Vec3, { origin, rotation } = this.system): Vec3 {
    return subtract(turned(subtract(subtract(point, this.tool), origin), -rotation), this.local);
  }

  /** Moves a system so that a point of the machine has these coordinates in it. */
  place(system: System, point: Vec3, coordinates: Vec3): void {
    system.origin = subtract(
      subtract(point, this.tool),
      turned(add(coordinates, this.local), system.rotation),
    );
  }
}
