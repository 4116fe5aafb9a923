import { language } from './text';

/** For a phrase that usually sits inside a sentence, where it stands alone. */
export function sentenceCase(phrase: string): string {
  return phrase.replace(/^./u, (letter) => letter.toLocaleUpperCase(language()));
}
