import { t } from '../../locales/text';
import type { Game } from '../game';
import type { LessonSettings } from '../shared/rules/lesson-plan';
import { info } from './info';
import { fitsRequest } from './request';
import { lesson, type LessonInput, type LessonView } from './rules/v1';
import LazyBoard from './ui/LazyBoard.svelte';

export const game: Game<LessonSettings, LessonView, LessonInput> = {
  info,
  versions: [lesson],
  draft: {},
  get intro() {
    return t('Type each answer. If you miss one, a picture shows you how.');
  },
  Board: LazyBoard,
  lazy: () => import('./ui/screens'),
  ending: () => ({ heading: t('Lesson'), overBoard: false }),
  noCountdownWith: [{}],
  planned: { fits: fitsRequest },
  hidesScore: true,
  isWide: true,
};
