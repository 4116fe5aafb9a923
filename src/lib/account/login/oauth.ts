import { base } from '$app/paths';
import { StorageUnavailable } from '../../errors/storage-failure';
import { t } from '../../locales/text';
import { finishOAuth, startOAuth } from '../../protocol/oauth';
import { readLocal, writeLocal } from '../../storage/local';
import { CallFailure } from '../../sync/engine/api';
import type { LoginFlow } from './login.svelte';
import { callServer } from '../../forms/submission.svelte';

/** In `localStorage`, since a provider's app may send the player back in another tab. */
const PENDING_LOGIN = 'oauth';

interface PendingLogin {
  provider: string;
  state: string;
  verifier: string;
  destination?: string;
}

const redirectUrl = (): string => `${location.origin}${base}/account`;

/** By redirect, as an installed app on iOS opens no popup. */
export async function redirectToProvider(provider: string, destination: string): Promise<void> {
  const { url, state, verifier } = await callServer(startOAuth, {
    provider,
    redirectUrl: redirectUrl(),
  });
  const pending: PendingLogin = { provider, state, verifier, destination };
  if (!writeLocal(PENDING_LOGIN, pending)) throw new StorageUnavailable('localStorage is denied.');
  location.assign(url);
}

export function isCallback(query: URLSearchParams): boolean {
  return query.has('state') && (query.has('code') || query.has('error'));
}

export async function handleCallback(query: URLSearchParams, login: LoginFlow): Promise<void> {
  const pending = readLocal<PendingLogin>(PENDING_LOGIN);
  if (pending?.state !== query.get('state')) {
    throw new CallFailure('provider-refused', t('That login did not start here. Try it again.'));
  }
  writeLocal(PENDING_LOGIN, null);
  login.destination = pending.destination;
  const code = query.get('code');
  if (!code)
    throw new CallFailure('provider-refused', t('That login was cancelled. Nothing has changed.'));

  const { provider, verifier } = pending;
  const answer = await callServer(finishOAuth, {
    provider,
    redirectUrl: redirectUrl(),
    code,
    verifier,
  });
  if ('ticket' in answer) login.ticket = answer.ticket;
  else await login.acceptSession(answer);
}
