import { notationOf } from './notation';
import { keyOf, pluralFormIn, type Part } from './parts';
import type { Catalogue } from './text';

export function catalogueOf(language: string, text: Part, wantsOwnDigits = false): Catalogue {
  const { messages, pluralForms = '' } = text;
  return {
    language,
    messages,
    keyOf,
    pluralForm: (count) => pluralFormIn(pluralForms, count),
    notation: notationOf(language, wantsOwnDigits),
  };
}
