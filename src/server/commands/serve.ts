import { isEveryInterface, networkUrls, urlOf } from '../http/addresses';
import { startServer } from '../server';
import type { ServerSettings } from '../settings';

function greeting({ host, publicUrl }: ServerSettings, port: number): string {
  const [likeliest, ...others] = networkUrls(host, port);
  const addresses = {
    'On this computer:': urlOf(isEveryInterface(host) ? 'localhost' : host, port),
    'On your network:': likeliest,
    'If that fails:': others.join('  '),
    'Public address:': publicUrl,
  };
  const lines = Object.entries(addresses).flatMap(([label, url]) =>
    url ? [`  ${label.padEnd(18)}${url}`] : [],
  );
  const advice = publicUrl?.startsWith('https:')
    ? ''
    : '\nPlain HTTP is enough to play and sync, but on another device installing the app needs HTTPS.' +
      '\nSee docs/self-hosting.md.\n';
  return `\nPocketwits is running. Ctrl-C stops it.\n\n${lines.join('\n')}\n${advice}`;
}

export async function serve(settings: ServerSettings): Promise<void> {
  const server = await startServer(settings);
  let isStopping = false;
  // npm passes on a Ctrl-C that the terminal has sent too, so a second signal changes nothing.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      isStopping = true;
      void server.stop().finally(() => process.exit());
    });
  }
  await server.ready;
  if (!isStopping) console.log(greeting(settings, server.services.port));
}
