const DOUBLE_TAP = 400;

/** For buttons that appear under a finger. A dialog lies above the cover of `absorbSecondTap`. */
export function ignoreSecondTap(element: Element): void {
  element.animate({ pointerEvents: ['none', 'none'] }, DOUBLE_TAP);
}
