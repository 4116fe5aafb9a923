// A sign-up or a recovery can work on the server and never be heard of. Its retry then finds the
// name taken or the code spent, though the password that was sent opens the account.
import {
  logIn,
  renewRecoveryCode,
  type AccountSession,
  type SessionWithCode,
} from '../../protocol/account';
import { nameKey } from '../../protocol/names';
import { readLocal, writeLocal } from '../../storage/local';
import { CallFailure, failedWith } from '../../sync/engine/api';
import { server } from '../../sync/server.svelte';
import { CODE_UNSAVED } from '../../storage/profiles/unsaved-code';

/** The name of the last such request whose login this device has not stored. */
const UNANSWERED = 'unanswered';

const MAY_HAVE_WORKED = ['no-answer', 'foreign', 'unavailable'] as const;

const isUnanswered = (name: string): boolean => readLocal(UNANSWERED) === nameKey(name);

export function forgetUnanswered(name: string): void {
  if (isUnanswered(name)) writeLocal(UNANSWERED, null);
}

/** Adds a new recovery code to a login, if the one that was made for it never arrived. */
export async function resumeIfUnanswered(
  session: AccountSession,
  currentPassword: string,
): Promise<AccountSession | SessionWithCode> {
  const { name, preferences } = session.account;
  const lacksCode = isUnanswered(name) && preferences[CODE_UNSAVED] === true;
  return lacksCode ? withNewCode(session, currentPassword) : session;
}

async function withNewCode(
  session: AccountSession,
  currentPassword: string,
): Promise<SessionWithCode> {
  return {
    ...session,
    ...(await server.call(renewRecoveryCode, { currentPassword }, session.token)),
  };
}

/** Sends `request`. If an earlier try turns out to have worked, it logs in and gets a new code. */
export async function orResume(
  name: string,
  password: string,
  request: () => Promise<SessionWithCode>,
): Promise<SessionWithCode> {
  const isRetry = isUnanswered(name);
  writeLocal(UNANSWERED, nameKey(name));
  try {
    return await request();
  } catch (error) {
    const wasRefused = error instanceof CallFailure && !failedWith(error, ...MAY_HAVE_WORKED);
    if (wasRefused && !isRetry) forgetUnanswered(name);
    // Only a retry, since two children with one name may well choose one password.
    if (!isRetry || !failedWith(error, 'name-taken', 'wrong-code')) throw error;
    const session = await server.call(logIn, { name, password }).catch((failure: unknown) => {
      throw failedWith(failure, 'wrong-password') ? error : failure;
    });
    return withNewCode(session, password);
  }
}
