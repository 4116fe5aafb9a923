import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { PACKAGE_ROOT } from './package';

export type Env = Record<string, string | undefined>;

export interface Superuser {
  email: string;
  password: string;
}

/** A provider as PocketBase's `oauth2.providers` takes it. */
export interface ProviderSettings {
  name: string;
  clientId: string;
  clientSecret: string;
  displayName?: string;
  authURL?: string;
  tokenURL?: string;
  userInfoURL?: string;
}

/** The proxy for the server's own downloads. An empty text stands for none. */
export interface ProxySettings {
  httpProxy: string;
  httpsProxy: string;
  noProxy: string;
}

export interface ServerSettings {
  port: number;
  /** False when `port` is only the default. */
  isPortSet: boolean;
  /** Undefined for every interface. */
  host: string | undefined;
  dataDir: string;
  buildDir: string;
  cacheDir: string;
  publicUrl: string | undefined;
  /** How many reverse proxies stand in front. */
  proxies: number;
  redisUrl: string | undefined;
  /** With this many players in rooms, new rooms are refused. */
  maxLivePlayers: number;
  signUpClosed: boolean;
  providers: ProviderSettings[];
  pocketbaseBin: string | undefined;
  releasesUrl: string;
  proxy: ProxySettings | undefined;
  /** How many daily backups are kept. With 0, none is made. */
  backupsKept: number;
  /** A PocketBase that someone else runs. */
  external: { url: string; superuser: Superuser } | undefined;
}

const RELEASES = 'https://github.com/pocketbase/pocketbase/releases/download';

function required(env: Env, name: string, because: string): string {
  const value = env[name];
  if (!value) throw new Error(`${because} also needs ${name}.`);
  return value;
}

function wholeNumber(env: Env, name: string, most: number): number | undefined {
  const value = env[name];
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
  throw new Error(`${name} must be a whole number from 0 to ${most}, not "${value}".`);
}

function webAddress(env: Env, name: string): string | undefined {
  const value = env[name];
  if (value === undefined) return undefined;
  if (/^https?:\/\//.test(value) && URL.canParse(value)) return value.replace(/\/+$/, '');
  throw new Error(`${name} must be a full address that starts with http:// or https://.`);
}

function redisUrl({ REDIS_URL }: Env): string | undefined {
  if (!REDIS_URL || (/^rediss?:\/\//.test(REDIS_URL) && URL.canParse(REDIS_URL))) return REDIS_URL;
  throw new Error('REDIS_URL must be a full address that starts with redis:// or rediss://.');
}

function proxies(env: Env): number {
  if (env.TRUST_PROXY === 'true') return 1;
  return env.TRUST_PROXY === 'false' ? 0 : (wholeNumber(env, 'TRUST_PROXY', 9) ?? 0);
}

function isSignUpClosed({ SIGN_UP = 'open' }: Env): boolean {
  if (SIGN_UP === 'open' || SIGN_UP === 'closed') return SIGN_UP === 'closed';
  throw new Error(`SIGN_UP must be "open" or "closed", not "${SIGN_UP}".`);
}

function providers(env: Env): ProviderSettings[] {
  return Object.keys(env).flatMap((key) => {
    const name = /^OAUTH_(\w+)_CLIENT_ID$/.exec(key)?.[1];
    if (!name) return [];
    return {
      name: name.toLowerCase(),
      clientId: required(env, key, key),
      clientSecret: required(env, `OAUTH_${name}_CLIENT_SECRET`, key),
      displayName: env[`OAUTH_${name}_LABEL`],
      authURL: webAddress(env, `OAUTH_${name}_AUTH_URL`),
      tokenURL: webAddress(env, `OAUTH_${name}_TOKEN_URL`),
      userInfoURL: webAddress(env, `OAUTH_${name}_USER_INFO_URL`),
    };
  });
}

function external(env: Env): ServerSettings['external'] {
  const url = webAddress(env, 'POCKETBASE_URL');
  if (!url) return undefined;
  const email = required(env, 'POCKETBASE_EMAIL', 'POCKETBASE_URL');
  const password = required(env, 'POCKETBASE_PASSWORD', 'POCKETBASE_URL');
  return { url, superuser: { email, password } };
}

function proxy(env: Env): ProxySettings | undefined {
  const read = (name: string): string => env[name.toLowerCase()] ?? env[name] ?? '';
  // As curl and Go do, this takes "proxy:3128" for an HTTP proxy.
  const [httpProxy, httpsProxy] = [read('HTTP_PROXY'), read('HTTPS_PROXY')].map((url) =>
    url && !url.includes('://') ? `http://${url}` : url,
  );
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy: read('NO_PROXY') } : undefined;
}

function userCache(env: Env): string {
  if (env.XDG_CACHE_HOME) return env.XDG_CACHE_HOME;
  if (process.platform === 'win32') return env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** Throws a sentence that names the variable at fault. An empty variable counts as unset. */
export function readSettings(variables: Env): ServerSettings {
  const env = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  return {
    port: wholeNumber(env, 'PORT', 65_535) ?? 5000,
    isPortSet: env.PORT !== undefined,
    host: env.HOST,
    dataDir: resolve(env.DATA_DIR ?? 'data'),
    buildDir: resolve(env.BUILD_DIR ?? join(PACKAGE_ROOT, 'build')),
    cacheDir: resolve(env.CACHE_DIR ?? join(userCache(env), 'pocketwits')),
    publicUrl: webAddress(env, 'PUBLIC_URL'),
    proxies: proxies(env),
    redisUrl: redisUrl(env),
    maxLivePlayers: wholeNumber(env, 'MAX_LIVE_PLAYERS', 1_000_000) ?? 4000,
    signUpClosed: isSignUpClosed(env),
    providers: providers(env),
    pocketbaseBin: env.POCKETBASE_BIN,
    releasesUrl: webAddress(env, 'POCKETBASE_RELEASES') ?? RELEASES,
    proxy: proxy(env),
    backupsKept: wholeNumber(env, 'BACKUPS_KEPT', 365) ?? 7,
    external: external(env),
  };
}
