import type { FairLevel } from '../../games/live-game';
import { stageById } from '../../games/shared/rules/path';
import type { Learner } from '../../stats/learn/learner';
import { currentStage, isPlaced } from '../../stats/learn/progress';

/** The level of a fair race that suits a player, if Learn has found their place. */
export function levelFor(learner: Learner, levels: FairLevel[]): string | undefined {
  if (!isPlaced(learner)) return undefined;
  const { index } = currentStage(learner);
  return levels.findLast(({ fromStage }) => (stageById(fromStage)?.index ?? Infinity) <= index)?.id;
}
