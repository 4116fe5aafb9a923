import type PocketBase from 'pocketbase';
import type { AuthProviderInfo } from 'pocketbase';
import { sameJson } from '../../lib/engine/same-json';
import type { Log } from '../log';
import type { Database } from '../pocketbase/database';
import { errorResponseOf } from '../pocketbase/queries';
import type { ProviderSettings } from '../settings';

/** PocketBase's own addresses for these ask for the name, the email and the picture. */
const ID_ONLY: Record<string, string | undefined> = {
  facebook: 'https://graph.facebook.com/me?fields=id',
  twitter: 'https://api.x.com/2/users/me',
};

/** Makes PocketBase's providers those of the settings. A wrong one must not turn sync off. */
export async function applyProviders(
  pb: PocketBase,
  wanted: ProviderSettings[],
  log: Log,
): Promise<void> {
  const users = await pb.collections.getOne('users');
  if (wanted.length === 0 && sameJson(users.oauth2.providers ?? [], [])) return;
  const providers = wanted.map((provider) => ({
    ...provider,
    displayName: provider.displayName ?? '',
    authURL: provider.authURL ?? '',
    tokenURL: provider.tokenURL ?? '',
    userInfoURL: provider.userInfoURL ?? ID_ONLY[provider.name] ?? '',
  }));
  try {
    await pb.collections.update('users', { oauth2: { enabled: wanted.length > 0, providers } });
  } catch (error) {
    const { status, data } = errorResponseOf(error);
    if (status !== 400) throw error;
    log.warn(`PocketBase refused the OAUTH_ settings: ${JSON.stringify(data)}`);
  }
}

/** Each with a new state and verifier. */
export async function offeredProviders(database: Database): Promise<AuthProviderInfo[]> {
  const methods = await database.useAs('', (pb) => pb.collection('users').listAuthMethods());
  return methods.oauth2.providers;
}

/** Asks for no email, and for no profile where the provider gives an id without one. */
export function consentUrl({ authURL, name }: AuthProviderInfo, redirectUrl: string): string {
  const url = new URL(authURL);
  const scopes = (url.searchParams.get('scope') ?? '').split(' ');
  const isUnneeded = (scope: string): boolean =>
    /email/i.test(scope) || (scope === 'profile' && scopes.includes('openid'));
  const kept = scopes.filter((scope) => !isUnneeded(scope)).join(' ');
  url.searchParams.set('scope', name === 'facebook' ? 'public_profile' : kept);
  url.searchParams.set('redirect_uri', redirectUrl);
  // The app may be on a static host, which cannot take Apple's answer as a form.
  if (url.searchParams.has('response_mode')) {
    url.searchParams.delete('scope');
    url.searchParams.delete('response_mode');
  }
  return url.href;
}
