// Plain JavaScript with no dependencies, since it runs before any is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(dirname(fileURLToPath(import.meta.url)), '..');

const STAMPS = join(ROOT, 'node_modules/.cache/pocketwits');
/** Names the Node that the installed packages were last seen to work with. */
const NODE_STAMP = join(STAMPS, 'node');
const THIS_NODE = `${process.versions.node} ${process.platform} ${process.arch}`;
const SHARED_INPUTS = ['package.json', 'package-lock.json', 'src/lib', 'scripts/build'];

const TARGETS = [
  {
    name: 'app',
    output: join(process.env.BUILD_DIR ?? 'build', 'sw.js'),
    inputs: [
      'src/routes',
      'src/app.html',
      'src/error.html',
      'src/hooks.server.ts',
      'scripts/languages',
      'static',
      'svelte.config.js',
      'vite.config.ts',
    ],
    settings: [process.env.BASE_PATH, process.env.SERVER_URL],
  },
  { name: 'server', output: 'dist/cli.js', inputs: ['src/server'], settings: [] },
];

/** Ends this process too if the command fails. */
export function run(command, args, options = {}) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
  } catch {
    return null;
  }
}

function requireRecentNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  // npm may just have changed the packages under this Node.
  rmSync(NODE_STAMP, { force: true });
  console.error(
    `This is Node ${process.versions.node}. Pocketwits needs Node 22.12 or later, or a Node 20 from 20.19 on.\n` +
      'Install one from https://nodejs.org, and run this command again.',
  );
  process.exit(1);
}

/** Under a Node out of range, or on another system, npm silently leaves out Vite's native part. */
function suitsThisNode() {
  if (existsSync(NODE_STAMP) && readFileSync(NODE_STAMP, 'utf8') === THIS_NODE) return true;
  const loadVite = ['--input-type=module', '--eval', 'import "vite"'];
  if (spawnSync(process.execPath, loadVite, { cwd: ROOT }).status !== 0) return false;
  try {
    mkdirSync(STAMPS, { recursive: true });
    writeFileSync(NODE_STAMP, THIS_NODE);
  } catch {
    // A checkout that cannot be written to is tried at each start.
  }
  return true;
}

function isInstalled() {
  // npm writes this file last, so an install that was interrupted has none.
  if (!existsSync(join(ROOT, 'node_modules/.package-lock.json'))) return false;
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages ?? {};
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`)?.version;
    return installed && installed === (locked[`node_modules/${name}`]?.version ?? installed);
  });
}

export function installIfMissing() {
  requireRecentNode();
  if (!isInstalled() || !suitsThisNode()) {
    console.log('Installing packages…');
    const verb = existsSync(join(ROOT, 'package-lock.json')) ? 'ci' : 'install';
    // The flags undo what `NODE_ENV=production` or a global install would pass down.
    const flags = '--ignore-scripts --include=dev --global=false --dry-run=false';
    run(`npm ${verb} ${flags} --no-audit --no-fund`, [], { shell: true });
  }
  if (!existsSync(join(ROOT, '.svelte-kit/tsconfig.json'))) {
    run(process.execPath, ['node_modules/@sveltejs/kit/svelte-kit.js', 'sync']);
  }
}

function filesIn(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found && !path.endsWith('.test.ts') ? [path] : [];
  const names = readdirSync(join(ROOT, path)).sort();
  return names.flatMap((name) => filesIn(join(path, name)));
}

function hashOfInputs({ inputs, settings }) {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of [...SHARED_INPUTS, ...inputs].flatMap(filesIn)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/** With `force`, also builds what is up to date. */
export function installAndBuild({ force = false } = {}) {
  installIfMissing();
  for (const target of TARGETS) {
    const inputs = hashOfInputs(target);
    // The output's time tells when something else has replaced or removed it.
    const stamp = () =>
      `${inputs} ${statSync(resolve(ROOT, target.output), { throwIfNoEntry: false })?.mtimeMs}`;
    const stampFile = join(STAMPS, target.name);
    if (!force && existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) continue;

    console.log(`Building the ${target.name}…`);
    run(process.execPath, ['--import', 'tsx', `scripts/build/${target.name}.ts`]);
    mkdirSync(STAMPS, { recursive: true });
    writeFileSync(stampFile, stamp());
  }
}
