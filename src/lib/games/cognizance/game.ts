import { t } from '../../locales/text';
import type { Game } from '../game';
import { info } from './info';
import { cognizance, type CognizanceView } from './rules/v1';
import { cognizanceTwo, type CognizanceSettings } from './rules/v2';
import { PAIRS } from './rules/settings';
import Board from './ui/Board.svelte';
import SettingsForm, { type Draft } from './ui/SettingsForm.svelte';

export const game: Game<CognizanceSettings, CognizanceView, number, Draft> = {
  info,
  versions: [cognizance, cognizanceTwo],
  draft: { size: 'basic', cards: 'pictures' },
  get intro() {
    return t('Turn two cards at a time. Find all the pairs in as few tries as you can.');
  },
  SettingsForm,
  Board,
  lazy: () => import('./ui/lazy'),
  ending: ({ settings, result }) => ({
    heading:
      result.stats.pairs === PAIRS[settings.size] ? t('You found them all!') : t('Game ended'),
    overBoard: true,
  }),
  isWide: true,
  endsWithLeaderboard: true,
  async tailor(settings, { learner }, seed) {
    if (!('cards' in settings)) return settings;
    // If Learn's path is not on the device yet, the rules have questions to spare.
    const draw = await import('./ui/lazy').catch(() => undefined);
    if (!draw) return settings;
    return {
      ...settings,
      questions: draw.questionsFor(await learner(), PAIRS[settings.size], seed),
    };
  },
};
