import { t } from '../../locales/text';
import type { Game } from '../game';
import { info, percent } from './info';
import type { SmartipantsView } from './rules/rounds';
import { PASSING_ACCURACY } from './rules/scoring';
import { smartipants } from './rules/v1';
import { smartipantsTwo, type NBackInput } from './rules/v2';
import type { NBackSettings } from './rules/variants';
import Board from './ui/Board.svelte';
import { FIRST_DRAFT, type Draft } from './ui/draft';
import { isReady } from './ui/readiness';
import { loadScreens } from './ui/screens.svelte';
import SettingsForm from './ui/SettingsForm.svelte';

export const game: Game<NBackSettings, SmartipantsView, NBackInput, Draft> = {
  info,
  versions: [smartipants, smartipantsTwo],
  draft: FIRST_DRAFT,
  get intro() {
    return t('Press a cue’s key when it is the same as n rounds back.');
  },
  SettingsForm,
  Board,
  drawsRivals: true,
  lazy: loadScreens,
  ending: ({ ending, result, settings: { n } }) => ({
    heading:
      ending === 'finished' && result.stats.accuracy >= PASSING_ACCURACY
        ? t('{n}-back passed', { n })
        : t('You played {n}-back', { n }),
    figure: { value: percent(result.stats.accuracy), unit: t('accuracy') },
    overBoard: false,
  }),
  guidePreference: 'smartipants.guided',
  keepsToFrames: true,
  ready: isReady,
  preflight: () => import('./ui/Preflight.svelte'),
};
