import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tempFolder } from '../src/testing/server-env';

const root = tempFolder();
afterAll(() => rmSync(root, { recursive: true }));

function put(path: string, text: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text, { mode: 0o755 });
}

put('package.json', '{ "type": "module", "devDependencies": { "vite": "1" } }');
put('.svelte-kit/tsconfig.json', '');
put('node_modules/.package-lock.json', '');
put('node_modules/vite/package.json', '{ "version": "1.0.0", "main": "index.js" }');
put('node_modules/vite/index.js', '');
put('bin/npm', '#!/bin/sh\necho > node_modules/vite/index.js');
cpSync(join(import.meta.dirname, 'ready.js'), join(root, 'scripts/ready.js'));

function startWithNode(version: string) {
  const program = `
    Object.defineProperty(process.versions, 'node', { value: '${version}' });
    (await import('./scripts/ready.js')).installIfMissing();`;
  const how = { cwd: root, env: { PATH: join(root, 'bin') }, encoding: 'utf8' } as const;
  const ran = spawnSync(process.execPath, ['--input-type=module', '--eval', program], how);
  return [ran.status, ran.stdout + ran.stderr];
}

test.each(['20.18.3', '21.7.3', '22.11.0'])('Node %s is told the true range', (version) => {
  expect(startWithNode(version)).toEqual([1, expect.stringMatching(/22\.12 or later.*20\.19/)]);
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s uses packages that work', (version) => {
  expect(startWithNode(version)).toEqual([0, '']);
});

test('packages that a wrong Node installed are installed again, once', () => {
  startWithNode('24.0.0');
  put('node_modules/vite/index.js', 'throw new Error("Cannot find native binding")');
  startWithNode('21.7.3');
  expect(startWithNode('24.0.0')).toEqual([0, 'Installing packages…\n']);
  expect(startWithNode('24.0.0')).toEqual([0, '']);
});
