import { range, stream } from '../../lib/engine/random';
import { FAULTS, type FaultName } from './faults';

export interface Size {
  seed: string;
  /** At least this many are played. */
  games: number;
  /** How often each fault strikes, but for those below, which take seconds. */
  eachFault: number;
  eachKill: number;
  restores: number;
  /** How often the teacher sets work and reads the report, besides at every kill and restore. */
  visits: number;
}

export type Step = FaultName | 'backup';

/**
 * Restores end well before the run does. The repair that follows one compares every id, and so
 * would hide a game that an earlier fault had lost.
 */
const PERCENT_OF_RUN: Partial<Record<Step, [from: number, to: number]>> = {
  backup: [5, 45],
  'old backup restored': [25, 60],
};

export function planOf({ seed, eachFault, eachKill, restores }: Size): Step[] {
  const random = stream(seed, 'plan');
  const counts: Partial<Record<Step, number>> = {
    'server killed': eachKill,
    'PocketBase killed': eachKill,
    'old backup restored': restores,
    backup: Math.floor(restores / 2),
  };
  const steps = [...Object.keys(FAULTS), 'backup'] as Step[];
  const timed = steps.flatMap((step) => {
    const [from, to] = PERCENT_OF_RUN[step] ?? [0, 100];
    const times = range(1, counts[step] ?? eachFault).map(() => random.int(from * 100, to * 100));
    return times.map((at) => ({ step, at }));
  });
  const firstBackup = { step: 'backup' as const, at: 10 * 100 };
  return [firstBackup, ...timed].sort((a, b) => a.at - b.at).map(({ step }) => step);
}
