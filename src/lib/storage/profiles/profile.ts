import { t } from '../../locales/text';
import { DEFAULT_PREFERENCES, type Preferences } from '../../ui/preferences';

export interface Profile {
  id: string;
  name: string;
  avatar: string;
  preferences: Preferences;
  createdAt: number;
  /** The account that this profile is bound to. It stays after logging out. */
  accountId?: string;
  loggedIn?: boolean;
  /** Only a pupil has one. It stands for the name wherever strangers could read that. */
  alias?: string;
}

/**
 * Its id is fixed, so that two tabs on a first visit make one profile. Its name is stored and
 * compared, so only `shownName` translates it.
 */
export const FIRST_PROFILE: Profile = {
  id: 'first',
  name: 'Guest',
  avatar: 'fox',
  preferences: DEFAULT_PREFERENCES,
  createdAt: 0,
};

/** Whether nobody has given this profile a name or an account yet. */
export function isNameless({ name, accountId }: Pick<Profile, 'name' | 'accountId'>): boolean {
  return name === FIRST_PROFILE.name && !accountId;
}

/** The name, with what tells it apart if another of the device's `profiles` has it too. */
export function shownName(
  profile: Pick<Profile, 'name' | 'accountId'> & { id?: string },
  profiles: Profile[] = [],
): string {
  const { id, accountId } = profile;
  const name = isNameless(profile) ? t('Guest') : profile.name;
  const namesakes = profiles.filter(
    (other) => other.name.toLowerCase() === profile.name.toLowerCase(),
  );
  if (namesakes.length < 2) return name;
  const label = accountId ? name : t('{name} (no account)', { name });
  const alike = namesakes.filter((other) => !other.accountId === !accountId);
  const place = alike.findIndex((other) => other.id === id) + 1;
  return place > 1 ? t('{name} {number}', { name: label, number: place }) : label;
}
