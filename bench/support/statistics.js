/** By nearest rank. */
export function percentile(values, rank) {
  if (values.length === 0 || !values.every(Number.isFinite)) throw new Error(`Not a set of measurements: [${values}]`);
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
}

export const median = (values) => percentile(values, 50);
export const most = (values) => percentile(values, 100);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const pluck = (samples, key) => samples.map((sample) => sample[key]);

/** The results of `task(0)`, `task(1)` and so on, run one after another. */
export async function repeat(count, task) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await task(index));
  return results;
}
