import * as v from 'valibot';
import type { Account, AccountSession } from '../../lib/protocol/account';
import { Refused } from '../failure';
import type { Database } from '../pocketbase/database';
import { errorResponseOf, first, literal } from '../pocketbase/queries';

const DAY = 24 * 60 * 60;
const TOKEN_LIFE = 180 * DAY;
const RENEW_AFTER = 7 * DAY;

export interface Player {
  account: Account;
  token: string;
  /** How many games the account holds, which is also the last sequence number. */
  games: number;
  digest: string;
  marksDigest: string;
  isInGroup: boolean;
}

interface AccountRow extends Omit<Account, 'pupil'> {
  /** Empty unless it is a pupil, whose `name` is an alias. */
  pupilName: string;
  games: number;
  isInGroup: boolean;
  weight: number;
  marksDigest: string;
}

const claimsSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9]{15}$/)),
  exp: v.number(),
});

/** What a token says of itself. Only PocketBase can tell whether that is true. */
function claimsOf(token: string): v.InferOutput<typeof claimsSchema> | null {
  const payload = /^[\w-]+\.([\w-]+)\.[\w-]+$/.exec(token)?.[1] ?? '';
  try {
    return v.parse(claimsSchema, JSON.parse(Buffer.from(payload, 'base64url').toString()));
  } catch {
    return null;
  }
}

/** Whose token it says it is, unless it has expired. That proves nothing by itself. */
export function claimedPlayer(token: string): string | undefined {
  const claims = claimsOf(token);
  return claims && claims.exp > Date.now() / 1000 ? claims.id : undefined;
}

function accountIn(row: AccountRow): Account {
  const { id, name, avatar, preferences, listed, hidden, admin, hasPassword } = row;
  const account = { id, name, avatar, preferences, listed, hidden, admin, hasPassword };
  return row.pupilName ? { ...account, name: row.pupilName, pupil: { alias: name } } : account;
}

export function accountGone(): Refused {
  return new Refused('account-gone', 'account-gone');
}

/** Includes an account from a provider that has no name yet. */
export async function holderOf(database: Database, token: string): Promise<Player | null> {
  const claims = claimsOf(token);
  if (!claims) return null;
  try {
    const row = await database.useAs(token, (pb) =>
      pb.collection<AccountRow>('accounts').getOne(claims.id),
    );
    const { games, weight, marksDigest, isInGroup } = row;
    const digest = `${games}-${weight}`;
    return { account: accountIn(row), token, games, digest, marksDigest, isInGroup };
  } catch (error) {
    if (errorResponseOf(error).status === 404) return null;
    throw error;
  }
}

export async function playerOrGuest(database: Database, token: string): Promise<Player | null> {
  const holder = await holderOf(database, token);
  return holder?.account.name ? holder : null;
}

export async function accountWithId(database: Database, id: string): Promise<Account> {
  const row = await database.use((pb) => first<AccountRow>(pb, 'accounts', `id = ${literal(id)}`));
  if (!row) throw accountGone();
  return accountIn(row);
}

/** Refuses with `token-expired` or `account-gone`, which a device must tell apart. */
export async function playerFor(database: Database, token: string): Promise<Player> {
  const player = await playerOrGuest(database, token);
  if (player) return player;
  const claims = claimsOf(token);
  if (claims) await accountWithId(database, claims.id);
  throw new Refused('token-expired', 'token-expired');
}

export async function issueToken(database: Database, id: string): Promise<string> {
  const client = await database.use((pb) => pb.collection('users').impersonate(id, TOKEN_LIFE));
  return client.authStore.token;
}

export async function openSession(database: Database, id: string): Promise<AccountSession> {
  return { account: await accountWithId(database, id), token: await issueToken(database, id) };
}

/** A new token, if the player's is getting old. */
export async function renewal(database: Database, player: Player): Promise<string | undefined> {
  const secondsLeft = (claimsOf(player.token)?.exp ?? 0) - Date.now() / 1000;
  if (secondsLeft > TOKEN_LIFE - RENEW_AFTER) return undefined;
  const token = await issueToken(database, player.account.id);
  // A password that changed meanwhile must not be outlived by the new token.
  await playerFor(database, player.token);
  return token;
}
