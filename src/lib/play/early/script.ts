// Stands inline in a game's page, and answers Play until the host can. All that it imports is
// copied into every such page.
import type { Ms } from '../../engine/record';
import { readLocal, STORAGE_NAME } from '../../storage/local';
import { isNameless, type Profile } from '../../storage/profiles/profile';
import { swapInTab } from '../../storage/profiles/tab';
import { absorbSecondTap } from '../../ui/input/double-tap';
import { DEFAULT_PREFERENCES } from '../../ui/preferences';
import { asksToPlay } from '../../ui/input/enter';
import { COUNTDOWN } from '../session/session';
import type { EarlyPlay, GameOutline } from './early-play';
import { expectsCountdown } from './expects-countdown';

/** Scripts that take this long may never come, and no error would say so. */
const LONGEST_LOAD: Ms = 20_000;
const SECOND: Ms = 1000;

const screen = document.getElementById('early-play') as HTMLElement;
const [digit, retry, name] = ['strong', 'button', 'bdi'].map(
  (tag) => screen.querySelector(tag) as HTMLElement,
);
const game = JSON.parse(screen.dataset.game ?? '') as GameOutline;
const preflight = document.querySelector<HTMLTemplateElement>('template#preflight');
const firstState = screen.dataset.state;
const listening = new AbortController();
let hasArrived = false;
let nextCount: number | undefined;
let givingUp: number | undefined;

function show(state: string | undefined, count = ''): void {
  clearTimeout(nextCount);
  digit.textContent = count;
  screen.dataset.state = state;
}

function namePlayer(): void {
  const profile = readLocal<Profile>('profile');
  if (!profile || !readLocal('shared') || readLocal('gated')) return;
  // The copy is of whoever was chosen last, which may have been in another tab.
  if ((swapInTab('player') ?? profile.id) !== profile.id) return;
  name.hidden = false;
  if (isNameless(profile)) return;
  name.textContent = profile.name;
  name.translate = false;
  name.removeAttribute('data-message');
}

function fail(): void {
  if (hasArrived) return;
  early.press = undefined;
  show('failed');
  retry.focus();
}

function failIfLate(): void {
  givingUp ??= window.setTimeout(fail, LONGEST_LOAD);
}

function countDown(from: Ms): void {
  const left = from + COUNTDOWN - performance.now();
  if (left <= 0) return show('waiting');
  const count = Math.ceil(left / SECOND);
  show('counting', document.documentElement.dataset.digits?.[count] ?? String(count));
  nextCount = window.setTimeout(countDown, Math.ceil(left % SECOND) || SECOND, from);
}

function startAudio(): void {
  early.audio ??= window.AudioContext && new AudioContext({ latencyHint: 'interactive' });
  early.audio?.resume().catch(() => undefined);
}

function press(event: Event): void {
  // The host's own handlers are there before it knows who is playing, and what is paused.
  event.stopPropagation();
  if (screen.dataset.state !== 'idle') return;
  const { preferences = DEFAULT_PREFERENCES } = readLocal<Profile>('profile') ?? {};
  const query = new URLSearchParams(location.search);
  const counts =
    !readLocal('gated') &&
    expectsCountdown(game, query, preferences, STORAGE_NAME.endsWith('embed'));
  // The press may have waited while the page's scripts ran.
  early.press = { countdownFrom: counts ? event.timeStamp : undefined };
  if (counts) countDown(event.timeStamp);
  else show('waiting');
  if (!counts && preflight) document.head.append(preflight.content);
  failIfLate();
  if (preferences.sound) startAudio();
}

function cancel(): void {
  if (!early.press) return;
  early.press = undefined;
  show('idle');
}

function onClick(event: MouseEvent): void {
  if (event.target === retry) return location.reload();
  if (!(event.target instanceof Element && event.target.closest('[data-play]'))) return;
  absorbSecondTap(event);
  press(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Escape') cancel();
  else if (document.querySelector('[data-play]') && asksToPlay(event)) press(event);
}

const early: EarlyPlay = {
  isFirstVisit: readLocal('profile') === null,
  noteArrival() {
    hasArrived = true;
    clearTimeout(givingUp);
    if (screen.dataset.state === 'failed') show(firstState);
    if (screen.dataset.state === 'idle') name.hidden = true;
  },
  close() {
    clearTimeout(nextCount);
    clearTimeout(givingUp);
    listening.abort();
    screen.remove();
    delete window.earlyPlay;
  },
};

const options = { capture: true, signal: listening.signal };
addEventListener('click', onClick, options);
addEventListener('keydown', onKeyDown, options);
addEventListener('visibilitychange', () => document.hidden && cancel(), options);
// SvelteKit starts with an `import()` whose failure nothing catches.
addEventListener('unhandledrejection', fail, options);
if (firstState === 'waiting') failIfLate();
namePlayer();
window.earlyPlay = early;
