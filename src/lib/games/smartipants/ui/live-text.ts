import { t } from '../../../locales/text';
import type { LiveText } from '../../live-game';
import { CUES, type Cue } from '../rules/cues';
import { figuresByCue } from '../rules/live';
import type { Counts } from '../rules/scoring';
import { cueName, cueOptions, nOptions } from '../names';

function labelsOf(id: Cue): Record<keyof Counts, string> {
  const cue = cueName(id);
  return {
    points: t('{cue}: points', { cue }),
    hits: t('{cue}: hits', { cue }),
    misses: t('{cue}: misses', { cue }),
    falseAlarms: t('{cue}: false alarms', { cue }),
    reactionMs: t('{cue}: reaction (ms)', { cue }),
    accuracy: t('{cue}: accuracy (%)', { cue }),
  };
}

export function liveText(): LiveText {
  return {
    pitch: t('A duel for 2 to 8, on the same rounds'),
    choices: [
      { field: 'cues', label: t('Cues'), options: cueOptions() },
      { field: 'n', label: t('Steps back'), options: nOptions() },
      { field: 'variable', label: t('Variable n') },
    ],
    figureLabels: figuresByCue(CUES, labelsOf),
  };
}
