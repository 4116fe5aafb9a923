// What a server under test tells about itself.
import { GCProfiler } from 'node:v8';

export interface Probes {
  /** Bytes in use after a full collection. */
  memory(): number;
  /** Bytes that the heap has handed out since this was last asked. */
  allocated(): number;
  /** Microseconds of processor time so far. */
  work(): number;
  /** How many rooms the heap holds. */
  rooms(): number;
  /** How many players are connected to them. */
  players(): number;
  skipMinute(): void;
  stop(): Promise<void>;
}

function memory(): number {
  // Twice, since the buffers that one collection finds are freed in the background.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

let allocation: { profiler: GCProfiler; heapUsed: number } | undefined;

function allocated(): number {
  const { heapUsed } = process.memoryUsage();
  const grown = heapUsed - (allocation?.heapUsed ?? 0);
  const freed = (allocation?.profiler.stop().statistics ?? []).map(
    ({ beforeGC, afterGC }) =>
      beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
  );
  allocation = { profiler: new GCProfiler(), heapUsed };
  allocation.profiler.start();
  return freed.reduce((sum, bytes) => sum + bytes, grown);
}

function work(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export function serveBench(port: number, probes: Partial<Probes>): void {
  const all = { memory, allocated, work, ...probes };
  process.on('message', async (probe: keyof Probes) => process.send?.((await all[probe]?.()) ?? 0));
  process.on('disconnect', async () => {
    await probes.stop?.();
    process.exit();
  });
  process.send?.(port);
}
