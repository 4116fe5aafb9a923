// Apart from `unfinished.ts`, which loads every game's rules: the host needs this before Play.
import type { GameLog } from '../engine/record';
import type { UnfinishedGame } from './unfinished';

/** Whether a session that started from `opening` has missed nothing that is in `stored`. */
export function isUpToDate(stored: UnfinishedGame, opening: GameLog, writer?: string): boolean {
  const { duration, inputs } = stored.log;
  const isUntouched = duration === opening.duration && inputs.length === opening.inputs.length;
  return isUntouched || stored.writer === writer;
}
