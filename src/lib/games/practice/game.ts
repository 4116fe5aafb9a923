import { t } from '../../locales/text';
import type { QuizView } from '../shared/rules/quiz';
import Board from '../shared/ui/QuizBoard.svelte';
import type { Game } from '../game';
import { info } from './info';
import { planFacts } from './plan';
import { practice } from './rules/v1';
import type { PracticeSettings } from './rules/settings';
import SettingsForm, { type Draft } from './ui/SettingsForm.svelte';

export const game: Game<PracticeSettings, QuizView, number, Draft> = {
  info,
  versions: [practice],
  draft: { mode: 'weak', tables: [2, 5, 10], timed: false, facts: [] },
  get intro() {
    return t('Sums and times tables, picked for you. What you miss comes back soon.');
  },
  SettingsForm,
  Board,
  lazy: () => import('./ui/lazy'),
  ending: () => ({ heading: t('Your Score:'), overBoard: false }),
  noCountdownWith: [{ timed: false }],
  tailor: async (settings, { facts }, seed) => ({
    ...settings,
    facts: planFacts(settings, await facts(), seed),
  }),
};
