#!/usr/bin/env node
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { setAdmin } from './commands/admin';
import { backUp, restore } from './commands/backup';
import { serve } from './commands/serve';
import { consoleLog, messageOf } from './log';
import { PACKAGE_ROOT, packageVersion } from './package';
import { obtainPocketBase } from './pocketbase/binary';
import { readSettings } from './settings';

const HELP = `Usage: pocketwits [command]

Commands:
  serve                  Serve the app, sync and rooms (the default)
  admin NAME [--remove]  Make a player an admin, or no longer one
  backup [FILE]          Save all accounts and games as one zip file
  restore FILE           Check a backup, then replace all accounts and games with it
  pocketbase             Obtain PocketBase if it is missing, and print its path

Options:
  -h, --help             Show this text
  -v, --version          Show the version

Settings are environment variables:
  PORT, HOST             Where to listen (5000, every interface)
  DATA_DIR               Everything the server stores (./data)
  BACKUPS_KEPT           How many daily backups are kept (7)
  PUBLIC_URL             The address that players use, behind a reverse proxy
  TRUST_PROXY            How many reverse proxies stand in front (0)
  POCKETBASE_BIN         Your own PocketBase binary
  REDIS_URL              Valkey or Redis, for several servers with one set of rooms

${join(PACKAGE_ROOT, 'docs/self-hosting.md')} has the rest.`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  remove: { type: 'boolean' },
} as const;

/** Gives the text to print. */
async function run(args: string[]): Promise<string | undefined> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return HELP;
  if (values.version) return packageVersion();

  const settings = readSettings(process.env);
  const [command = 'serve', ...words] = positionals;
  if (command === 'serve' && words.length === 0) return void (await serve(settings));
  if (command === 'pocketbase' && words.length === 0) return obtainPocketBase(settings, consoleLog);
  if (command === 'admin' && words.length > 0) {
    return setAdmin(settings, words.join(' '), !values.remove);
  }
  if (command === 'backup' && words.length <= 1) return backUp(settings, words[0]);
  if (command === 'restore' && words.length === 1) return restore(settings, words[0]);
  throw new Error(`"${positionals.join(' ')}" is not a whole command.\n\n${HELP}`);
}

try {
  const text = await run(process.argv.slice(2));
  if (text) console.log(text);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
