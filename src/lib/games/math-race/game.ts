import { t } from '../../locales/text';
import type { Game } from '../game';
import { info } from './info';
import { mathRace, type RaceInput, type RaceView } from './rules/v1';
import { mathRaceV2 } from './rules/v2';
import { mathRaceV3, type LongRaceSettings } from './rules/v3';
import Board from './ui/Board.svelte';
import { opponentsFor } from './ui/opponents';
import { FIRST_DRAFT, type Draft } from './ui/draft';
import SettingsForm from './ui/SettingsForm.svelte';

export const game: Game<LongRaceSettings, RaceView, RaceInput, Draft> = {
  info,
  versions: [mathRace, mathRaceV2, mathRaceV3],
  draft: FIRST_DRAFT,
  get intro() {
    return t('Type each answer to drive ahead. Get as far as you can before the time is up.');
  },
  SettingsForm,
  Board,
  lazy: () => import('./ui/screens'),
  ending: () => ({ heading: t('Your Score:'), overBoard: false }),
  opponents: opponentsFor,
  isWide: true,
  drawsRivals: true,
};
