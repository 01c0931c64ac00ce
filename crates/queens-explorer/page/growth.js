// How fast a time grows with n.

/** Fewer sizes show only noise. */
const MIN_RUNS = 3;

/**
 * The factor by which the time grows from n to n + 1, by least squares on its logarithm.
 * Only the larger half of the sizes counts, as the set-up outweighs the search on small boards.
 * @param {{n: number, seconds: number}[]} runs in order of n
 */
export function growth(runs) {
  const timed = runs.filter(({ seconds }) => seconds > 0);
  if (timed.length < MIN_RUNS) return undefined;
  const used = timed.slice(-Math.max(MIN_RUNS, Math.ceil(timed.length / 2)));
  const sum = (/** @type {(run: (typeof runs)[number]) => number} */ term) =>
    used.reduce((total, run) => total + term(run), 0);
  const middle = sum(({ n }) => n) / used.length;
  const rise = sum(({ n, seconds }) => (n - middle) * Math.log(seconds));
  return Math.exp(rise / sum(({ n }) => (n - middle) ** 2));
}
