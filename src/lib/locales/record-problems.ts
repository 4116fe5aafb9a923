import type { RecordProblem } from '../engine/verify';
import { t } from './text';

/** Why `verify` did not accept a record. */
export function describeRecordProblem({ code, path }: RecordProblem): string {
  switch (code) {
    case 'newer':
      return t('This game was played with a newer version of Pocketwits.');
    case 'bad-field':
      return path === undefined
        ? t('This is not a valid game record: check the whole record.')
        : t('This is not a valid game record: check {path}.', { path });
    case 'bad-settings':
      return t('These settings are not valid for this game.');
    case 'wrong-result':
      return t('This score does not follow from the moves that were played.');
  }
}
