// A program: restores FILE, and kills itself at its Nth step. It prints each step that it reaches.
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { basename } from 'node:path';
import { restore } from '../server/commands/backup';
import { readSettings } from '../server/settings';

const [file, lastStep] = process.argv.slice(2);
let steps = 0;

function step(name: string): void {
  console.log(name);
  if (++steps === Number(lastStep)) process.kill(process.pid, 'SIGKILL');
}

const { rename, rm } = fs;
const { fetch } = globalThis;
fs.rename = (from, to) => {
  step(`move ${basename(String(from))}`);
  return rename(from, to);
};
fs.rm = (path, options) => {
  step(`remove ${basename(String(path))}`);
  return rm(path, options);
};
globalThis.fetch = (url, init) => {
  if (String(init?.body).includes('quick_check')) step('check');
  return fetch(url, init);
};
syncBuiltinESMExports();

await restore(readSettings(process.env), file);
