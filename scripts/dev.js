// Vite reloads the app and passes API calls to the server, which restarts when its source changes.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installIfMissing, ROOT } from './ready.js';

installIfMissing();

const children = [];
let isStopping = false;

function stopAll() {
  isStopping = true;
  children.forEach((child) => child.kill('SIGTERM'));
}

function start(...args) {
  const how = { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] };
  children.push(spawn(process.execPath, args, how).on('exit', stopAll));
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stopAll);
start('node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'src/server/cli.ts');

// Without PORT, the server chooses one and notes it, and Vite has to know which.
const portFile = resolve(ROOT, process.env.DATA_DIR || 'data', 'port');
while (!process.env.PORT && !isStopping) {
  if (existsSync(portFile)) process.env.PORT = readFileSync(portFile, 'utf8').trim();
  await sleep(50);
}
if (!isStopping) {
  start('node_modules/vite/bin/vite.js', 'dev', '--clearScreen=false', ...process.argv.slice(2));
}
