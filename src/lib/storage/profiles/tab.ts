// What one tab remembers until it closes. `sessionStorage` throws where storage is denied.
import { STORAGE_NAME } from '../local';
import { FIRST_PROFILE, isNameless, type Profile } from './profile';

/** Keeps `value`, if one is given, and gives what was kept before. */
export function swapInTab(key: string, value?: string): string | null {
  try {
    const before = sessionStorage.getItem(`${STORAGE_NAME}.${key}`);
    if (value !== undefined) sessionStorage.setItem(`${STORAGE_NAME}.${key}`, value);
    return before;
  } catch {
    return null;
  }
}

/**
 * A reload keeps this tab's player, whoever has been chosen in another tab since. But one who is
 * removed, or has logged out since `before` was read, makes way for the guest and not a sibling.
 */
export function profileOfTab(
  profiles: Profile[],
  before: Profile[],
  lastChosenId: string,
): Profile {
  const id = swapInTab('player') ?? lastChosenId;
  const [own, was] = [profiles, before].map((list) => list.find((one) => one.id === id));
  const hasLeft = !own || (was?.loggedIn === true && own.loggedIn === false);
  const guest = hasLeft ? profiles.find(isNameless) : undefined;
  const lastChosen = profiles.find((one) => one.id === lastChosenId);
  const profile = guest ?? own ?? lastChosen ?? profiles.at(0) ?? FIRST_PROFILE;
  swapInTab('player', profile.id);
  return profile;
}
