import { t } from '../locales/text';

/** Stands in place of a screen or a form whose script did not arrive. */
export function notDownloaded(): string {
  return t('A part of this game is not on your device yet. Go online, and try again.');
}
