import { t } from '../locales/text';
import { errors } from './errors.svelte';
import { isStorageFailure } from './storage-failure';

/** What a player is told when a bug has stopped their action. */
export function bugText(): string {
  return t('A fault in Pocketwits stopped that. Reload the page and try again.');
}

/** Words a caught error for a form. Only a storage failure gets `cannotSave`; a bug is logged. */
export function problemText(error: unknown, cannotSave: string): string {
  if (isStorageFailure(error)) return cannotSave;
  errors.report(error);
  return bugText();
}
