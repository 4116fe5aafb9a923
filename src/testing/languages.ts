import { onTestFinished } from 'vitest';
import { notationOf } from '../lib/locales/notation';
import { useCatalogue } from '../lib/locales/text';

/** Until the test ends, numbers and sums are written as in `language`. Words stay English. */
export function useNotation(language: string, ownDigits = false): void {
  const notation = notationOf(language, ownDigits);
  useCatalogue({ language, messages: {}, pluralForm: () => 0, notation });
  onTestFinished(() => useCatalogue());
}
