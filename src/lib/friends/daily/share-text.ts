import { isLate } from '../../engine/late';
import { range } from '../../engine/random';
import type { GameRecord } from '../../engine/record';
import { rulesOf, type Game } from '../../games/game';
import { t } from '../../locales/text';
import { codeOfDay } from './codes';
import { dailyTitle } from './days';

const MARKS_IN_A_LINE = 10;
const MOST_MARKS = 30;

/**
 * In other games the order of right and wrong is a hint. Whoever presses nothing in Smartipants is
 * wrong at exactly the matches, and whoever turns cards from the left is right where a pair lies.
 */
const SHOWS_ORDER = ['calculete', 'math-race', 'numbernauts'];

function markOf(verdicts: boolean[]): string {
  if (!verdicts.includes(false)) return '🟩';
  return verdicts.includes(true) ? '🟨' : '❌';
}

/** In a long game, one mark stands for several rounds. */
function stripOf({ game, result }: GameRecord): string[] {
  const verdicts = result.rounds.map(({ right }) => right);
  if (!SHOWS_ORDER.includes(game)) verdicts.sort((a, b) => Number(b) - Number(a));
  const count = Math.min(verdicts.length, MOST_MARKS);
  const startOf = (mark: number): number => Math.floor((mark * verdicts.length) / count);
  const marks = range(1, count).map((mark) =>
    markOf(verdicts.slice(startOf(mark - 1), startOf(mark))),
  );
  return range(1, Math.ceil(count / MARKS_IN_A_LINE)).map((line) =>
    marks.slice((line - 1) * MARKS_IN_A_LINE, line * MARKS_IN_A_LINE).join(''),
  );
}

/** Three tries at a board that was never cleared must not read as a good score. */
export function scoreOf(game: Game, record: GameRecord): string {
  const { text } = game.info.format(record.result);
  const isComparable = rulesOf(game, record).sortKey(record) !== null;
  return isComparable ? text : t('{unit}, not finished', { unit: text });
}

/** A few lines for a chat. `page` is the address of `/challenge`. */
export function shareText(game: Game, record: GameRecord, day: string, page: string): string {
  const heading = ['Pocketwits', dailyTitle(day), ...(isLate(record) ? [t('Played late')] : [])];
  return [
    heading.join(' · '),
    `${game.info.title} · ${scoreOf(game, record)}`,
    ...stripOf(record),
    `${page}#${codeOfDay(day)}`,
  ].join('\n');
}
