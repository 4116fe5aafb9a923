import { plainDigits } from '../../../engine/digits';

/** The number in a text as it was meant: any script's digits, without spaces or leading zeros. */
export function digitsIn(text: string): string {
  return plainDigits(text)
    .replace(/\D/g, '')
    .replace(/^0+(?=\d)/, '');
}
