import * as v from 'valibot';
import { sameJson } from '../../engine/same-json';
import { CODE_UNSAVED } from '../../storage/profiles/unsaved-code';
import { editAccount, type Account } from '../../protocol/account';
import type { DeviceDatabase, AccountLink, ProfileEdits } from '../../storage/database';
import type { Preferences } from '../../ui/preferences';
import { failedWith } from './api';
import type { SyncRun } from './sync-run';

type Field = [name: string, value: unknown];

function keep(
  preferences: Partial<Preferences>,
  test: (field: Field) => boolean,
): Partial<Preferences> {
  return Object.fromEntries(Object.entries(preferences).filter(test));
}

/** Null if there is nothing to send. A preference that no server would take stays on the device. */
export function sendableEdits({ edits }: AccountLink): ProfileEdits | null {
  const preferences = keep(edits.preferences, ([name, value]) =>
    v.is(editAccount.input, { preferences: { [name]: value } }),
  );
  const isEmpty = edits.avatar === undefined && Object.keys(preferences).length === 0;
  return isEmpty ? null : { ...edits, preferences };
}

/** The preferences that only the profile has, which a new link brings to its account. */
export function unknownTo(account: Account, preferences: Preferences): Partial<Preferences> {
  return keep(
    preferences,
    ([name]) => name !== CODE_UNSAVED && !Object.hasOwn(account.preferences, name),
  );
}

/** The account's fields win, but for those with an edit still on its way. Needs a transaction. */
export async function adoptAccount(
  db: DeviceDatabase,
  link: AccountLink,
  account: Account,
): Promise<void> {
  link.account = account;
  const profile = await db.profiles.get(link.profileId);
  if (!profile) return;
  const { alias: _former, ...kept } = profile;
  const merged = {
    ...kept,
    ...account.pupil,
    name: account.name,
    avatar: link.edits.avatar ?? account.avatar,
    preferences: { ...profile.preferences, ...account.preferences, ...link.edits.preferences },
  };
  if (!sameJson(merged, profile)) await db.profiles.put(merged as typeof profile);
}

export async function pushEdits(run: SyncRun): Promise<void> {
  const sent = sendableEdits(run.link);
  if (!sent) return;
  try {
    const account = await run.call(editAccount, sent);
    await run.commit(account.id, (link) => {
      const { edits } = link;
      link.account = account;
      // A field that changed again meanwhile is still to be sent.
      const values: Record<string, unknown> = sent.preferences;
      edits.preferences = keep(edits.preferences, ([name, now]) => !sameJson(now, values[name]));
      if (edits.avatar === sent.avatar) delete edits.avatar;
    });
  } catch (error) {
    // An account with no room for more preferences must still get its games.
    if (!failedWith(error, 'bad-input', 'too-large')) throw error;
  }
}
