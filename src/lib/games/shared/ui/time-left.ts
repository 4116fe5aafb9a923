import type { Ms } from '../../../engine/record';

export type TimerStage = 'regular' | 'warning' | 'error' | 'flashing';

export function stageOf(left: Ms): TimerStage {
  if (left > 20_000) return 'regular';
  if (left > 10_000) return 'warning';
  return left > 5000 ? 'error' : 'flashing';
}

export const STAGE_COLOURS: Record<TimerStage, string> = {
  regular: 'var(--text)',
  warning: 'var(--warning)',
  error: 'var(--wrong)',
  flashing: 'var(--wrong)',
};
