import { t } from '../../locales/text';
import type { QuizView } from '../shared/rules/quiz';
import Board from '../shared/ui/QuizBoard.svelte';
import type { Game } from '../game';
import { info } from './info';
import { calculete } from './rules/v1';
import { calculeteTwo } from './rules/v2';
import type { CalculeteSettings } from './rules/settings';
import { FIRST_DRAFT, type Draft } from './ui/draft';
import SettingsForm from './ui/SettingsForm.svelte';

export const game: Game<CalculeteSettings, QuizView, number, Draft> = {
  info,
  versions: [calculete, calculeteTwo],
  draft: FIRST_DRAFT,
  get intro() {
    return t('Three answers, and one is right. Pick as many as you can before the time is up.');
  },
  SettingsForm,
  Board,
  lazy: () => import('./ui/lazy'),
  ending: () => ({ heading: t('Your Score:'), overBoard: false }),
  noCountdownWith: [{ mode: 'custom', timed: false }],
};
