// A profile that is already on the device becomes a pupil, with all its games.
import { logInByCard } from '../../protocol/group-logins';
import { addPupils } from '../../protocol/groups';
import type { DeviceDatabase } from '../../storage/database';
import { countPlayed } from '../../storage/profiles/choose-profile';
import { hintOf } from '../../storage/profiles/name-hint';
import { isNameless, type Profile } from '../../storage/profiles/profile';
import { listProfiles } from '../../storage/profiles/profiles';
import type { Call } from '../../sync/engine/api';
import { forgetDeclined } from '../../sync/engine/guest-games';
import { openSession } from '../../sync/engine/linking';

export interface Candidate {
  profile: Profile;
  games: number;
  nameHint?: number;
}

/** The players who have no account, or whose account is gone. */
export async function candidatesIn(db: DeviceDatabase): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const profile of await listProfiles(db)) {
    const link = await db.links.get(profile.id);
    if (link && link.halt !== 'account-gone') continue;
    const games = await countPlayed(db, profile.id);
    const nameHint = link?.nameHint;
    if (games > 0 || !isNameless(profile)) candidates.push({ profile, games, nameHint });
  }
  return candidates;
}

/** For a pupil whose name a group device has dropped, if just one of `names` fits. */
export function formerNameOf(
  { profile, nameHint }: Candidate,
  names: string[],
): string | undefined {
  const fitting = names.filter((name) => hintOf(profile.id, name) === nameHint);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Safe to repeat after a failure, since a name that the group has gives that pupil again. */
export async function takeIn(
  db: DeviceDatabase,
  call: Call,
  { groupId, profile, name }: { groupId: string; profile: Profile; name: string },
): Promise<void> {
  const { pupils } = await call(addPupils, { groupId, names: [name], avatars: [profile.avatar] });
  const session = await call(logInByCard, { code: pupils[0].cardCode });
  await forgetDeclined(db, profile.id, session.account);
  await openSession(db, profile.id, session, true);
}
