import { ignoreSecondTap } from '../ui/input/double-tap';

/** Nearly every key on these pages puts another under the finger, such as a dialog's Delete. */
export function guardSecondTap({ detail, target }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard || !(target instanceof Element)) return;
  if (target.closest('main :is(a, button)')) ignoreSecondTap(document.body);
}
