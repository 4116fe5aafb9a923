// How a game counts in a rivalry, by its score or against the player's usual one.
import type { Deal, GameRecord, GameSummary, Outcome, Settings } from '../../engine/record';
import { MAX_PERCENT, type Score } from '../../engine/rival-record';
import type { Rules } from '../../engine/rules';
import { sameJson } from '../../engine/same-json';

const USUAL_OF_GAMES = 10;
/** Those that a game needs in order to word its score. No others travel. */
const SHOWN_STATS = ['timeMs', 'n', 'accuracy', 'answers'];
/** Its score is the number of tries. */
const LOWER_IS_BETTER = 'cognizance';

/** These hold the questions that were picked for one game, and say nothing of its level. */
const levelOf = ({ facts: _facts, questions, ...level }: Settings): Settings =>
  typeof questions === 'number' ? { ...level, questions } : level;

const figureOf = ({ score, stats }: Outcome): number =>
  'accuracy' in stats ? stats.accuracy : score;

/** The median of the latest whole games at this level. `games` are the newest first. */
export function usualScore(
  games: GameSummary[],
  { game, settings }: Pick<Deal, 'game' | 'settings'>,
): number | null {
  const figures = games
    .filter((each) => each.game === game && sameJson(levelOf(each.settings), levelOf(settings)))
    .filter(({ ending, origin }) => ending === 'finished' && origin !== 'imported')
    .map(figureOf)
    .filter((figure) => figure > 0)
    .slice(0, USUAL_OF_GAMES)
    .sort((a, b) => a - b);
  if (figures.length === 0) return null;
  const middle = (figures.length - 1) / 2;
  return Math.round((figures[Math.floor(middle)] + figures[Math.ceil(middle)]) / 2);
}

function percentOf(record: GameRecord, usual: number | null): number {
  const figure = figureOf(record.result);
  if (figure <= 0) return 0;
  // A first whole game at a level is all that is known of the player there.
  if (usual === null) return record.ending === 'finished' ? 100 : 0;
  const share = record.game === LOWER_IS_BETTER ? usual / figure : figure / usual;
  return Math.min(MAX_PERCENT, Math.round(100 * share));
}

/** `usual` is undefined in a round that is not fair. */
export function scoreOf(rules: Rules, record: GameRecord, usual?: number | null): Score {
  const { score, stats } = record.result;
  const key = rules.sortKey(record);
  return {
    score,
    stats: Object.fromEntries(Object.entries(stats).filter(([name]) => SHOWN_STATS.includes(name))),
    key,
    ...(usual !== undefined && { percent: key === null ? 0 : percentOf(record, usual) }),
  };
}
