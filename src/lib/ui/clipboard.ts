import { t } from '../locales/text';

export type CopyOutcome = 'copied' | 'selected';

/**
 * Call inside a press. Where the clipboard is denied, or missing as over plain HTTP, `select` must
 * select the text in a field. The older command copies it from there, or else the player can.
 */
export async function copyText(text: string, select: () => void): Promise<CopyOutcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    select();
    return document.execCommand('copy') ? 'copied' : 'selected';
  }
}

export function describeCopy(outcome: CopyOutcome): string {
  return outcome === 'copied' ? t('Copied.') : t('It is selected. Copy it from the field.');
}
