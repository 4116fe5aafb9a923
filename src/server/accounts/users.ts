import { createHash, randomInt } from 'node:crypto';
import { plainDigits } from '../../lib/engine/digits';
import { explain } from '../../lib/locales/failures';
import { MAX_PREFERENCES } from '../../lib/protocol/account';
import { nameKey, spellingKey } from '../../lib/protocol/names';
import { Refused } from '../failure';
import type { Database } from '../pocketbase/database';
import { errorResponseOf, first, list, literal, write, type Write } from '../pocketbase/queries';
import { accountGone, accountWithId } from './sessions';

/** Crockford's alphabet, which has no letters that look like digits. */
const CODE_SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

type Preferences = Record<string, unknown>;

export interface User {
  id: string;
  name: string;
  nameKey: string;
  avatar: string;
  hidden: boolean;
  admin: boolean;
  hasPassword: boolean;
  recoveryHash: string;
  /** Counts the changes of its password, recovery code and tokens. */
  revision: number;
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** The signs of a typed code. Case, spaces, dashes, look-alikes and the digits' script do not matter. */
export function signsOf(typed: string): string {
  const signs = plainDigits(typed.normalize('NFKC'))
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
  return signs.replace(/O/g, '0').replace(/[IL]/g, '1');
}

/** Each group has four signs, and so 20 random bits. */
export function newCode(groups: number): string {
  const sign = (): string => CODE_SIGNS[randomInt(CODE_SIGNS.length)];
  const group = (): string => Array.from({ length: 4 }, sign).join('');
  return Array.from({ length: groups }, group).join('-');
}

/** A recovery code has 80 random bits, so a fast hash is enough. */
export function hashOfCode(typed: string): string {
  return sha256(signsOf(typed));
}

export function newRecoveryCode(): { recoveryCode: string; recoveryHash: string } {
  const recoveryCode = newCode(4);
  return { recoveryCode, recoveryHash: hashOfCode(recoveryCode) };
}

/** Of two older accounts whose names now have one key, one has kept the key of its spelling. */
export async function userNamed(database: Database, name: string): Promise<User | undefined> {
  const [spelling, folded] = [spellingKey(name), nameKey(name)];
  const filter = `(nameKey = ${literal(spelling)} || nameKey = ${literal(folded)}) && name != ''`;
  const users = await database.use((pb) => list<User>(pb, 'users', 2, { filter }));
  return users.find((user) => user.nameKey === spelling) ?? users.at(0);
}

export function userWithId(database: Database, id: string): Promise<User | undefined> {
  return database.use((pb) => first<User>(pb, 'users', `id = ${literal(id)}`));
}

export async function knownUser(database: Database, name: string): Promise<User> {
  const user = await userNamed(database, name);
  if (!user) throw new Refused('not-found', 'unknown-player', 'name');
  return user;
}

export function preferenceWrites(player: string, preferences: Preferences): Write[] {
  return Object.entries(preferences).map(([field, value]) => {
    const id = sha256(`${player}/${field}`).slice(0, 15);
    const body = { id, player, field, json: JSON.stringify(value ?? null) };
    return { method: 'PUT', collection: 'preferences', body };
  });
}

export function nameTaken(): Refused {
  return new Refused('name-taken', 'name-taken', 'name');
}

/** Throws the refusal for a name that another write took first, or else the error itself. */
export function explainName(error: unknown): never {
  throw errorResponseOf(error).data?.nameKey?.code === 'validation_not_unique'
    ? nameTaken()
    : error;
}

/** An account that is past the limit already can still change the preferences that it has. */
export function requirePreferenceSpace(held: Preferences, sent: Preferences): void {
  const count = Object.keys({ ...held, ...sent }).length;
  if (count <= Math.max(MAX_PREFERENCES, Object.keys(held).length)) return;
  const why = explain('too-many-preferences', { count: MAX_PREFERENCES });
  throw new Refused('bad-input', why, 'preferences');
}

export async function createUser(
  database: Database,
  fields: { id: string; password: string },
  preferences: Preferences,
): Promise<void> {
  const user = { ...fields, passwordConfirm: fields.password, hasPassword: true, listed: true };
  // Not in a batch, where PocketBase would hash the password while every other write waits.
  await database.use((pb) => pb.collection('users').create(user)).catch(explainName);
  await database.use((pb) => write(pb, preferenceWrites(user.id, preferences)));
}

export async function updateUser(
  database: Database,
  id: string,
  fields: object,
  preferences: Preferences = {},
): Promise<void> {
  const user: Write = { method: 'PATCH', collection: 'users', id, body: fields };
  try {
    await database.use((pb) => write(pb, [user, ...preferenceWrites(id, preferences)]));
  } catch (error) {
    const { status } = errorResponseOf(error);
    if (status === 404) throw accountGone();
    // PocketBase does not say which trigger refused a write.
    if (status === 400)
      requirePreferenceSpace((await accountWithId(database, id)).preferences, preferences);
    explainName(error);
  }
}
