import type { AccountLink } from '../database';

/**
 * A preference that is true from the making of a recovery code until the player says that it is
 * saved. The account holds it, so it outlives a lost reply or a reload.
 */
export const CODE_UNSAVED = 'account.codeUnsaved';

export function hasUnsavedCode({ edits, account }: AccountLink): boolean {
  return (edits.preferences[CODE_UNSAVED] ?? account.preferences[CODE_UNSAVED]) === true;
}
