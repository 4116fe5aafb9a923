import { t } from '../../locales/text';
import type { Game } from '../game';
import { info } from './info';
import { tablesCheck, type CheckInput, type CheckSettings, type CheckView } from './rules/v1';
import Board from './ui/Board.svelte';

export const game: Game<CheckSettings, CheckView, CheckInput, CheckSettings> = {
  info,
  versions: [tablesCheck],
  draft: {},
  get intro() {
    return t('Try 3 for practice. Then come 25 questions, with 6 seconds for each.');
  },
  get notice() {
    return t('This is like the Year 4 tables check in England. It is not the official one.');
  },
  Board,
  lazy: () => import('./ui/lazy'),
  ending: () => ({ heading: t('Your Score:'), overBoard: false }),
};
