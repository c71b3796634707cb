/** Typical densities in g/cm³. A body's own `density` replaces them. */
const DENSITIES = new Map(
  Object.entries({
    steel: 7.85,
    stainless: 8,
    "stainless steel": 8,
    "cast iron": 7.2,
    aluminium: 2.7,
    aluminum: 2.7,
    brass: 8.5,
    bronze: 8.8,
    copper: 8.96,
    titanium: 4.43,
    abs: 1.04,
    acetal: 1.41,
    pom: 1.41,
    acrylic: 1.18,
    nylon: 1.14,
    petg: 1.27,
    pla: 1.24,
    polycarbonate: 1.2,
    tpu: 1.21,
  }),
);

/** The materials whose density is known. */
export const MATERIALS = [...DENSITIES.keys()];

/** The typical density of a material in g/cm³, if it is a known one. */
export function densityOf(material: string | undefined): number | undefined {
  return DENSITIES.get(material?.toLowerCase() ?? "");
}
