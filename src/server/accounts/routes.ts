import { availableParallelism } from 'node:os';
import { randomId } from '../../lib/engine/new-log';
import * as calls from '../../lib/protocol/account';
import { findGoneAccounts } from '../../lib/protocol/gone-accounts';
import { nameKey } from '../../lib/protocol/names';
import { Refused } from '../failure';
import { FairQueue } from '../fair-queue';
import type { Api } from '../http/api';
import { errorResponseOf, list, literal } from '../pocketbase/queries';
import type { Services } from '../services';
import { changeCredentials, deleteUser, sessionAfterChange } from './credentials';
import { limitEdits, limitGuesses, limitSignUps, refusePupil } from './guard';
import { nameFields } from './names';
import { accountGone, accountWithId, openSession, playerFor, type Player } from './sessions';
import {
  createUser,
  hashOfCode,
  newRecoveryCode,
  requirePreferenceSpace,
  updateUser,
  userNamed,
  userWithId,
  type User,
} from './users';

const DONE = { done: true } as const;
/** Fewer than a name's limit of guesses, so that right passwords sent at once never reach it. */
const COSTLY_AT_ONCE = 4;

interface Confirmation {
  input: { currentPassword: string };
  player: Player;
  address: string;
}

export function registerAccounts(api: Api, services: Services): void {
  const { database, limits, policy } = services;
  const costly = api.withTurns(COSTLY_AT_ONCE);
  /** A password's hash keeps a core busy for a moment, so addresses take turns. */
  const hashing = new FairQueue(Infinity, availableParallelism());

  /** The account's id and a token, if the password is right. */
  function tryPassword(
    at: User | string,
    password: string,
    address: string,
  ): Promise<{ token: string; record: { id: string } } | undefined> {
    const key = typeof at === 'string' ? nameKey(at) : at.nameKey;
    return limitGuesses(limits, { secret: 'password', at, address }, () =>
      hashing
        .run(address, () =>
          database.useAs('', (pb) => pb.collection('users').authWithPassword(key, password)),
        )
        .catch((error: unknown) => {
          if (errorResponseOf(error).status === 400) return undefined;
          throw error;
        }),
    );
  }

  /** The caller's account, at a revision for which the token and the password were right. */
  async function confirm({ input, player, address }: Confirmation): Promise<User> {
    refusePupil(player.account);
    const user = await userWithId(database, player.account.id);
    if (!user) throw accountGone();
    await playerFor(database, player.token);
    if (!user.hasPassword) return user;
    const login = await tryPassword(user, input.currentPassword, address);
    if (login?.record.id === user.id) return user;
    throw new Refused('wrong-password', 'wrong-password', 'currentPassword');
  }

  costly.handle(calls.signUp, ({ input: { name, password, avatar, preferences }, address }) =>
    limitSignUps(limits, address, async () => {
      await policy.requireOpenSignUp();
      const id = randomId();
      const { recoveryCode, recoveryHash } = newRecoveryCode();
      const named = await nameFields(database, name);
      const fields = { ...named, id, password, avatar, recoveryHash };
      await hashing.run(address, () => createUser(database, fields, preferences));
      return { ...(await openSession(database, id)), recoveryCode };
    }),
  );

  costly.handle(calls.logIn, async ({ input: { name, password }, address }) => {
    const login = await tryPassword((await userNamed(database, name)) ?? name, password, address);
    if (!login) {
      throw new Refused('wrong-password', 'wrong-login', 'password');
    }
    return { token: login.token, account: await accountWithId(database, login.record.id) };
  });

  costly.handle(calls.recover, async ({ input: { name, code, password }, address }) => {
    const wrongCode = (): Refused => new Refused('wrong-code', 'wrong-recovery-code', 'code');
    const named = await userNamed(database, name);
    const guess = { secret: 'code', at: named ?? name, address } as const;
    const user = await limitGuesses(limits, guess, async () =>
      named?.recoveryHash === hashOfCode(code) ? named : undefined,
    );
    if (!user) throw wrongCode();
    const { recoveryCode, recoveryHash } = newRecoveryCode();
    await hashing
      .run(address, () => changeCredentials(database, user, { password, recoveryHash }))
      .catch(async (error: unknown) => {
        const isSpent = (await userWithId(database, user.id))?.recoveryHash !== user.recoveryHash;
        throw isSpent ? wrongCode() : error;
      });
    return { ...(await sessionAfterChange(database, user)), recoveryCode };
  });

  api.handle(calls.readAccount, async ({ player }) => player.account);

  api.handle(findGoneAccounts, async ({ input: { ids } }) => {
    if (ids.length === 0) return { gone: [] };
    const options = { filter: ids.map((id) => `id = ${literal(id)}`).join(' || '), fields: 'id' };
    const held = await database.use((pb) => list<{ id: string }>(pb, 'users', ids.length, options));
    return { gone: ids.filter((id) => !held.some((user) => user.id === id)) };
  });

  costly.handle(calls.editAccount, async ({ input, player: { account } }) => {
    const { name, preferences = {}, ...fields } = input;
    // A device may send a pupil's name and listing back as they are.
    if (fields.listed || (name !== undefined && name !== account.name)) refusePupil(account);
    requirePreferenceSpace(account.preferences, preferences);
    await limitEdits(limits, account.id, 1 + Object.keys(preferences).length);
    const keepsName = name === undefined || account.pupil !== undefined;
    const named = keepsName ? {} : await nameFields(database, name, account.id);
    const changes = { ...fields, ...named };
    await updateUser(database, account.id, changes, preferences);
    if (Object.keys(changes).length > 0) services.accountChanged();
    return accountWithId(database, account.id);
  });

  costly.handle(calls.changePassword, async (call) => {
    const user = await confirm(call);
    const { password } = call.input;
    await hashing.run(call.address, () => changeCredentials(database, user, { password }));
    return sessionAfterChange(database, user);
  });

  costly.handle(calls.renewRecoveryCode, async (call) => {
    const { recoveryCode, recoveryHash } = newRecoveryCode();
    await changeCredentials(database, await confirm(call), { recoveryHash });
    return { recoveryCode };
  });

  api.handle(calls.logOutEverywhere, async ({ player: { account } }) => {
    await changeCredentials(database, { id: account.id }, { logOut: true });
    return DONE;
  });

  costly.handle(calls.deleteAccount, async (call) => {
    await deleteUser(database, await confirm(call));
    services.accountChanged();
    return DONE;
  });
}
