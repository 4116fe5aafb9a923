/**
 * Makes the row of number keys write digits in a field without Shift, which AZERTY and Czech
 * keyboards need. `kept` are the signs that the field has a use for.
 */
export function digitRow(kept = ''): (field: HTMLInputElement) => () => void {
  return (field) => {
    const write = (event: KeyboardEvent): void => {
      const { code, key, shiftKey, ctrlKey, altKey, metaKey } = event;
      const digit = /^Digit(\d)$/.exec(code)?.[1];
      if (!digit || shiftKey || ctrlKey || altKey || metaKey) return;
      if (!/^\P{Nd}$/u.test(key) || kept.includes(key)) return;
      event.preventDefault();
      field.setRangeText(digit, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
      field.dispatchEvent(new Event('input', { bubbles: true }));
    };
    field.addEventListener('keydown', write);
    return () => field.removeEventListener('keydown', write);
  };
}
