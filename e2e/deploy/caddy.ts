import { expect } from '@playwright/test';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { tempFolder } from '../../src/testing/server-env';
import { findProgram, launch } from './programs';

/** Keeps Caddy to this machine, with a certificate of its own that only these tests trust. */
const CONFINED = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}
`;

interface Asking {
  body?: unknown;
  /** A loopback address, to stand for one household. */
  from?: string;
  headers?: Record<string, string>;
}

/** Runs `deploy/Caddyfile`, with only its name and its servers replaced. */
export async function startCaddy(port: number, servers: string[]) {
  const home = tempFolder();
  const recipe = readFileSync('deploy/Caddyfile', 'utf8')
    .replace('games.example.org', `localhost:${port}`)
    .replace('127.0.0.1:5000', servers.map((url) => new URL(url).host).join(' '));
  writeFileSync(join(home, 'Caddyfile'), CONFINED + recipe);
  const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const caddy = await launch(findProgram('caddy'), ['run'], /certificate obtained/, {
    cwd: home,
    env,
  });
  const root = join(home, 'caddy/pki/authorities/local/root.crt');
  expect(existsSync(root)).toBe(true);
  const ca = readFileSync(root, 'utf8');
  const url = `https://localhost:${port}`;

  function ask(path: string, { body, from = '127.0.0.1', headers }: Asking = {}) {
    return new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        ...{ ca, localAddress: from, family: 4, agent: false },
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', ...headers },
      };
      request(url + path, options, resolve)
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  }

  async function stop() {
    await caddy.stop();
    rmSync(home, { recursive: true });
  }
  await expect(async () => expect((await ask('/api/health')).statusCode).toBe(200)).toPass();
  return { url, ca, ask, stop };
}
