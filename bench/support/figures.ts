/** Every figure is the median of this many runs. */
export const RUNS = Number(process.env.RUNS ?? 5);

/** The smallest of `values` that `percent` of them do not exceed. */
export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)];
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

/** How many milliseconds `work` took. */
export async function timed(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** The median of each contender. They take turns, so that a busy moment slows them all. */
export async function medians<Name extends string>(
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const results = names.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, name] of names.entries()) results[index].push(await contenders[name]());
  }
  const entries = names.map((name, index) => [name, median(results[index])]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

export function rounded(value: number): string {
  return value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** Prints a figure that has a target. A miss makes the benchmark exit with a failure. */
export function printVerdict(line: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${line}`);
  if (!isMet) process.exitCode = 1;
}

/** Prints a figure that has no target. */
export function printNote(line: string): void {
  console.log(`        ${line}`);
}

export function printRatio(
  what: string,
  {
    value,
    baseline,
    most,
    unit = 'ms',
  }: { value: number; baseline: number; most: number; unit?: string },
): void {
  const ratio = value / baseline;
  const figures = `${rounded(value)} ${unit} against ${rounded(baseline)} ${unit}`;
  printVerdict(`${what}: ${ratio.toFixed(2)} × (${figures}; at most ${most} ×)`, ratio <= most);
}
