import { t } from '../../../locales/text';
import type { LiveText } from '../../live-game';

export function liveText(): LiveText {
  return {
    pitch: t('Two astronauts, one board'),
    choices: [],
    figureLabels: { Collected: t('Collected'), 'Lives left': t('Lives left') },
  };
}
