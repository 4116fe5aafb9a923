// PocketBase keeps a provider's answer to itself, so after a failed login the server puts the
// same request to the provider, only to read the error.
import * as v from 'valibot';
import type { InputOf } from '../../lib/protocol/endpoint';
import type { finishOAuth } from '../../lib/protocol/oauth';
import { messageOf } from '../log';
import type { Services } from '../services';
import type { ProviderSettings } from '../settings';

type Attempt = InputOf<typeof finishOAuth>;

const LINES_A_MINUTE = 5;
const TIMEOUT = 3000;
const LONGEST_REASON = 300;

/** As PocketBase has them built in. */
const TOKEN_URLS: Record<string, string | undefined> = {
  apple: 'https://appleid.apple.com/auth/token',
  discord: 'https://discord.com/api/oauth2/token',
  facebook: 'https://graph.facebook.com/oauth/access_token',
  github: 'https://github.com/login/oauth/access_token',
  google: 'https://oauth2.googleapis.com/token',
  microsoft: 'https://login.microsoftonline.com/common/oauth2/v2.0/token',
  twitter: 'https://api.x.com/2/oauth2/token',
};
/** These want the client's secret in the form. The standard has it in a header. */
const SECRET_IN_FORM = ['apple', 'facebook'];

const errorSchema = v.object({
  error: v.union([
    v.string(),
    v.pipe(
      v.object({ message: v.string() }),
      v.transform(({ message }) => message),
    ),
  ]),
  error_description: v.fallback(v.string(), ''),
});

function basicCredentials({ clientId, clientSecret }: ProviderSettings): string {
  return btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`);
}

async function askForToken(provider: ProviderSettings, attempt: Attempt): Promise<string> {
  const url = provider.tokenURL ?? TOKEN_URLS[provider.name];
  if (!url)
    return `Set OAUTH_${provider.name.toUpperCase()}_TOKEN_URL to see the provider’s error.`;
  const inForm = SECRET_IN_FORM.includes(provider.name);
  const response = await fetch(url, {
    method: 'POST',
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT),
    headers: {
      accept: 'application/json',
      ...(!inForm && { authorization: `Basic ${basicCredentials(provider)}` }),
    },
    body: new URLSearchParams({
      grant_type: 'authorization_code',
      code: attempt.code,
      code_verifier: attempt.verifier,
      redirect_uri: attempt.redirectUrl,
      ...(inForm && { client_id: provider.clientId, client_secret: provider.clientSecret }),
    }),
  });
  const parsed = v.safeParse(errorSchema, await response.json().catch(() => null));
  const reason = parsed.success ? `${parsed.output.error} ${parsed.output.error_description}` : '';
  return `The provider answered ${response.status} ${reason}`;
}

/** `failedStep` is PocketBase's sentence, which names the step that failed. */
export async function logProviderError(
  { settings, limits, log }: Services,
  attempt: Attempt,
  failedStep: string,
): Promise<void> {
  const provider = settings.providers.find(({ name }) => name === attempt.provider);
  if (!provider) return;
  if (!(await limits.take(`provider-error/${provider.name}`, LINES_A_MINUTE, 60_000))) return;
  // After any later step the code is spent, and the provider would only say so.
  let reason = failedStep.includes('OAuth2 token')
    ? await askForToken(provider, attempt).catch(
        (error: Error) => `The provider gave no answer: ${messageOf(error.cause ?? error)}`,
      )
    : '';
  const secrets = [
    provider.clientSecret,
    basicCredentials(provider),
    attempt.code,
    attempt.verifier,
  ];
  for (const secret of secrets) {
    reason = reason.replaceAll(secret, '…').replaceAll(encodeURIComponent(secret), '…');
  }
  const line = reason.replace(/\p{Cc}/gu, ' ').slice(0, LONGEST_REASON);
  log.warn(`A login with ${provider.name} failed. ${failedStep} ${line}`.trim());
}
