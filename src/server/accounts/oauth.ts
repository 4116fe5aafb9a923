import { randomId } from '../../lib/engine/new-log';
import { finishOAuth, nameOAuthAccount, startOAuth } from '../../lib/protocol/oauth';
import { Refused } from '../failure';
import type { Api } from '../http/api';
import { messageOf } from '../log';
import { errorResponseOf } from '../pocketbase/queries';
import type { Services } from '../services';
import { changeCredentials, deleteUser, sessionAfterChange } from './credentials';
import { limitSignUps } from './guard';
import { nameFields } from './names';
import { logProviderError } from './provider-errors';
import { applyProviders, consentUrl, offeredProviders } from './providers';
import { holderOf, issueToken, openSession } from './sessions';
import { explainName, newRecoveryCode, preferenceWrites, userWithId, type User } from './users';

function notConfirmed(): Refused {
  return new Refused('provider-refused', 'login-not-confirmed');
}

/** A code works once, so the account is made at once, and is of no use until it has a name. */
function unnamedUser(): object {
  const placeholder = randomId(24);
  // Without an email here, PocketBase would write the provider's. A trigger blanks this one.
  return { nameKey: `#${placeholder}`, email: `${placeholder}@pocketwits.invalid` };
}

export function registerOAuth(api: Api, services: Services): void {
  const { database, limits, policy, settings, log } = services;
  database.beforeUp((pb) => applyProviders(pb, settings.providers, log));

  api.handle(startOAuth, async ({ input }) => {
    const provider = (await offeredProviders(database)).find(({ name }) => name === input.provider);
    if (!provider) throw new Refused('not-found', 'unknown-provider');
    const url = consentUrl(provider, input.redirectUrl);
    return { url, state: provider.state, verifier: provider.codeVerifier || provider.state };
  });

  api.handle(finishOAuth, async ({ input, address }) => {
    const { provider, code, verifier, redirectUrl } = input;
    const { record } = await database
      .useAs('', (pb) =>
        pb
          .collection('users')
          .authWithOAuth2Code<User>(provider, code, verifier, redirectUrl, unnamedUser()),
      )
      .catch(async (error: unknown) => {
        if (!errorResponseOf(error).status) throw error;
        await logProviderError(services, input, messageOf(error));
        throw notConfirmed();
      });
    // PocketBase's token belongs to the write of the email, which the database dropped.
    if (record.name) return openSession(database, record.id);
    try {
      await policy.requireOpenSignUp();
      return { ticket: await limitSignUps(limits, address, () => issueToken(database, record.id)) };
    } catch (error) {
      // Another request may have named or deleted it meanwhile.
      await deleteUser(database, record).catch(() => {});
      throw error;
    }
  });

  api.handle(nameOAuthAccount, async ({ input: { ticket, name, avatar, preferences } }) => {
    const holder = await holderOf(database, ticket);
    const user = holder && (await userWithId(database, holder.account.id));
    if (!user || user.name) throw notConfirmed();
    await policy.requireOpenSignUp();
    const { recoveryCode, recoveryHash } = newRecoveryCode();
    const body = { ...(await nameFields(database, name)), avatar, listed: true };
    await changeCredentials(database, user, { recoveryHash }, [
      { method: 'PATCH', collection: 'users', id: user.id, body },
      ...preferenceWrites(user.id, preferences),
    ]).catch(explainName);
    return { ...(await sessionAfterChange(database, user)), recoveryCode };
  });
}
