import { plainDigits } from '../../engine/digits';

/** Three digits after a comma or a point are thousands in one country and a fraction in the next. */
const NUMBER = /^-?\d+(?:\.\d{0,2})?$/;

/** The number that was typed, in any script's digits and with either decimal sign, if it is one. */
export function typedNumber(text: string): number | null {
  const plain = plainDigits(text.normalize('NFKC'))
    .replace(/^[\p{Pd}−ー]/u, '-')
    .replace(/[,٫。]/, '.');
  // Adding 0 turns −0 into 0.
  return NUMBER.test(plain) ? Number(plain) + 0 : null;
}
