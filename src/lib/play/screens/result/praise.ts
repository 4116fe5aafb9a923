import type { GameRecord, GameSummary } from '../../../engine/record';
import { wasGood, type GameInfo } from '../../../games/game';
import { t } from '../../../locales/text';

/**
 * What to celebrate, if anything. `key` is the game's sort key: a margin means something only where
 * that is the score.
 */
export function praiseFor(
  info: Pick<GameInfo, 'canBeBest' | 'countAnswers'>,
  { id, result }: Pick<GameRecord, 'id' | 'result'>,
  key: number | null,
  [best, second]: Pick<GameSummary, 'id' | 'score'>[],
): string | null {
  if (best?.id !== id || !wasGood(info, result)) return null;
  return second && key === result.score
    ? t('New best, by {margin}!', { margin: best.score - second.score })
    : t('New best!');
}
