/** The real roots of a x² + b x + c, in order. A double root, where a line only grazes, is none. */
export function quadraticRoots(a: number, b: number, c: number): number[] {
  const discriminant = b * b - 4 * a * c;
  if (!(discriminant > 0)) return [];
  // This form loses no digits when a or c is small.
  const half = -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  const [first, second] = [half / a, c / half];
  if (!Number.isFinite(first)) return [second];
  return first < second ? [first, second] : [second, first];
}

/** Where a polynomial, highest power first, changes sign between two ends, in order. */
export function rootsBetween(coefficients: readonly number[], low: number, high: number): number[] {
  const degree = coefficients.length - 1;
  if (degree === 2) {
    return quadraticRoots(...(coefficients as [number, number, number])).filter(
      (root) => root > low && root < high,
    );
  }
  const isPositive = (x: number) => coefficients.reduce((sum, next) => sum * x + next) > 0;
  const slope = coefficients.slice(0, -1).map((value, index) => value * (degree - index));
  const stops = [low, ...rootsBetween(slope, low, high), high];
  return stops.slice(1).flatMap((end, index) => {
    let [from, to] = [stops[index] as number, end];
    const startsPositive = isPositive(from);
    if (startsPositive === isPositive(to)) return [];
    for (let step = 0; step < 48; step++) {
      const middle = (from + to) / 2;
      if (isPositive(middle) === startsPositive) from = middle;
      else to = middle;
    }
    return from;
  });
}
