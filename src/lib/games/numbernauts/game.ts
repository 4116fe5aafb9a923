import robot from 'virtual:picture/robot';
import type { GameRecord } from '../../engine/record';
import { formatNumber, plural, t } from '../../locales/text';
import type { Game, Headline } from '../game';
import { astronautBot } from './rules/bot';
import { info } from './info';
import { numbernauts, type NumbernautsView } from './rules/v1';
import type { NumbernautsInput } from './rules/state';
import { numbernautsTwo, type NumbernautsSettings } from './rules/v2';
import Board from './ui/Board.svelte';
import { FIRST_DRAFT, type Draft } from './ui/draft';
import SettingsForm from './ui/SettingsForm.svelte';

const COMPUTER_PACE = { slow: 4200, steady: 2400, fast: 1100 };
const COMPUTER_ACCURACY = 92;

function headingFor({ settings, ending, result }: GameRecord<NumbernautsSettings>): string {
  if (settings.mode !== 'versus' || ending !== 'finished') return t('Game Over');
  const lead = result.score - result.stats.rivalScore;
  if (lead === 0) return t('A draw!');
  if (lead > 0) return t('You win!');
  return settings.rival === 'computer' ? t('The computer wins') : t('Your friend wins');
}

function figureFor({ result: { score, stats } }: GameRecord): Headline['figure'] {
  const unit = plural(score, 'point, on level {level}', 'points, on level {level}', {
    level: stats.level,
  });
  return { value: formatNumber(score), unit };
}

export const game: Game<NumbernautsSettings, NumbernautsView, NumbernautsInput, Draft> = {
  info,
  versions: [numbernauts, numbernautsTwo],
  draft: FIRST_DRAFT,
  get intro() {
    return t('Tap a number to walk there, and collect it if it fits. A wrong one costs a life.');
  },
  SettingsForm,
  Board,
  lazy: () => import('./ui/lazy'),
  ending: (record) => ({ heading: headingFor(record), overBoard: true, figure: figureFor(record) }),
  noCountdownWith: [
    { mode: 'classic' },
    { mode: 'equals' },
    { mode: 'practice' },
    { mode: 'from-level', run: 'classic' },
    { mode: 'from-level', run: 'equals' },
  ],
  isWide: true,
  opponents(settings, { speed }) {
    if (settings.mode !== 'versus' || settings.rival !== 'computer') return {};
    const bot = astronautBot(COMPUTER_PACE[speed] ?? COMPUTER_PACE.steady, COMPUTER_ACCURACY);
    return { seated: { 1: { name: t('Computer'), picture: robot, bot } } };
  },
};
