// Changes of a password, a recovery code or the tokens. The database applies each in one step.
import type { AccountSession } from '../../lib/protocol/account';
import { Refused } from '../failure';
import type { Database } from '../pocketbase/database';
import { errorResponseOf, write, type Write } from '../pocketbase/queries';
import { accountGone, openSession } from './sessions';
import { userWithId, type User } from './users';

const CHANGES = 'credential_changes';

interface Change {
  /** A new password also ends every token. */
  password?: string;
  recoveryHash?: string;
  logOut?: true;
}

/** With `revision`, a change is refused if another came after the read that allowed it. */
type Target = Pick<User, 'id'> & Partial<Pick<User, 'revision'>>;

async function requireRevision(database: Database, { id, revision }: Target): Promise<void> {
  const user = await userWithId(database, id);
  if (!user) throw accountGone();
  if (revision === undefined || user.revision === revision) return;
  throw new Refused('conflict', 'account-changed');
}

/** The writes of `alongside` succeed or fail with the change. */
export async function changeCredentials(
  database: Database,
  user: Target,
  change: Change,
  alongside: Write[] = [],
): Promise<void> {
  const checked = user.revision !== undefined;
  const body = { ...change, player: user.id, checked, expected: user.revision };
  try {
    await database.use<unknown>((pb) =>
      // In a batch, PocketBase would hash a password while every other write waits.
      alongside.length === 0
        ? pb.collection(CHANGES).create(body)
        : write(pb, [{ method: 'POST', collection: CHANGES, body }, ...alongside]),
    );
  } catch (error) {
    // PocketBase does not say which trigger refused a write.
    if (errorResponseOf(error).status === 400) await requireRevision(database, user);
    throw error;
  }
}

/** A session for whoever just changed `user`, unless a later change should have ended it. */
export async function sessionAfterChange(database: Database, user: User): Promise<AccountSession> {
  const session = await openSession(database, user.id);
  await requireRevision(database, { id: user.id, revision: user.revision + 1 });
  return session;
}

/** For an admin. It also lifts a lock-out, since wrong guesses count against one revision. */
export function resetPassword(database: Database, id: string, password: string): Promise<void> {
  return changeCredentials(database, { id }, { password });
}

/** Triggers and cascades remove all else that the server holds of the player. */
export function deleteUser(database: Database, user: User): Promise<void> {
  const removal: Write = { method: 'DELETE', collection: 'users', id: user.id };
  return changeCredentials(database, user, {}, [removal]);
}
