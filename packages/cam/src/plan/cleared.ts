import type { Vec3 } from "@datumkit/cad/engine";
import { LEVEL } from "../part/relief.js";
import { areaOf, type Box, boxOf, grow, meet, type Region, without } from "../plane/region.js";

/** An area that is free of stock down to a height. */
export interface Cut {
  region: Region;
  height: number;
  box: Box;
  /** The operation that does it. */
  operation: string;
}

/** What the operations so far have cut away. The simulation holds the program to it. */
export class Cleared {
  readonly cuts: Cut[] = [];
  /** Set by a profile: its tool's radius, and the top of each tab under the tool's path. */
  profile?: { radius: number; tabs: Vec3[]; tabWidth: number; isHeld: boolean };

  /** `top` is the height of the stock where nothing else has been cut. */
  constructor(public top: number) {}

  add(operation: string, region: Region, height: number): void {
    if (region.length > 0) this.cuts.push({ operation, region, height, box: boxOf(region) });
  }

  #deepestFirst(region: Region): Cut[] {
    const box = boxOf(region);
    return this.cuts
      .filter((cut) => cut.height < this.top && meet(cut.box, box))
      .sort((one, other) => one.height - other.height);
  }

  /** The height above which a whole region is free of stock. */
  over(region: Region): number {
    let left = region;
    for (const cut of this.#deepestFirst(region)) {
      left = without(left, cut.region);
      const mayBeHairlines = areaOf(left) < 0.1 * areaOf(region);
      if (mayBeHairlines && grow(left, -0.008).length === 0) return cut.height;
    }
    return this.top;
  }

  /** What is free of stock at a height, near a region. */
  freeAt(height: number, near: Region): Region {
    return this.#deepestFirst(near).flatMap((cut) =>
      cut.height < height + LEVEL ? cut.region : [],
    );
  }
}
