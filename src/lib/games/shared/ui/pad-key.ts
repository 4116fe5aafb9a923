import { isOnControl, keyOf } from '../../../ui/input/keys';
import { digitsIn } from './digits';
import type { InputMethod } from './input-method';

/** Takes a keydown that means a key of the number pad, or one of `others`, and returns that key. */
export function takePadKey(
  event: KeyboardEvent,
  inputMethod: InputMethod,
  others: string[] = [],
): string | null {
  if (!inputMethod.takesKey(event)) return null;
  if (event.repeat && digitsIn(event.key)) event.preventDefault();
  const key = keyOf(event) ?? '';
  const isDigit = [...key].length === 1 && digitsIn(key) !== '';
  // An Enter that confirms a composition is not an answer yet.
  const isEnter = key === 'enter' && !isOnControl(event) && !event.isComposing;
  if (!isDigit && !isEnter && key !== 'backspace' && !others.includes(key)) return null;
  event.preventDefault();
  return key;
}
