import { vi } from 'vitest';
import type { GameRecord } from '../lib/engine/record';
import type { Game } from '../lib/games/game';
import type { RaceView } from '../lib/games/math-race/rules/v1';
import { answerTo } from '../lib/games/shared/rules/problem';
import type { CurrentPlayer, HostDependencies } from '../lib/play/session/dependencies';
import { GameSaver } from '../lib/play/session/game-saver';
import { Host, type Challenge } from '../lib/play/session/host.svelte';
import type { LocalSession } from '../lib/play/session/local-session.svelte';
import { FIRST_PROFILE } from '../lib/storage/profiles/profile';
import type { UnfinishedGame } from '../lib/storage/unfinished';
import { TestClock } from './rooms-clock';
import { testStorage } from './storage';

type Stored = Awaited<ReturnType<typeof testStorage>>;

export interface TestTab extends HostDependencies, Stored {
  clock: TestClock;
  player: CurrentPlayer & { id: string };
  /** The unfinished challenges that a host asked to go to. */
  redirects: UnfinishedGame[];
  becomeVisible(): void;
  /** Opens a game's page, which offers what is stored. */
  open(game: Game, challenge?: Challenge): Promise<Host>;
}

/** All that a host needs, without a browser. Two with one `device` are its two tabs. */
export async function testTab(device?: string): Promise<TestTab> {
  const stored = await testStorage(device);
  const clock = new TestClock();
  const listeners = new Set<() => void>();
  const player: TestTab['player'] = {
    id: FIRST_PROFILE.id,
    profile: FIRST_PROFILE,
    profiles: [FIRST_PROFILE],
    preferences: { ...FIRST_PROFILE.preferences },
    setPreference: (field, value) => void Object.assign(player.preferences, { [field]: value }),
  };
  const page = {
    askToPersist: () => undefined,
    onVisibilityChange: (call: () => void) => void listeners.add(call),
  };
  const tab: TestTab = {
    ...stored,
    clock,
    player,
    saver: new GameSaver({ player, storage: stored.storage, clock, page }),
    wakeAudio: vi.fn(),
    adminSettings: () => null,
    redirects: [],
    becomeVisible: () => listeners.forEach((call) => call()),
    async open(game, challenge) {
      const openChallenge = (found: UnfinishedGame): void => void tab.redirects.push(found);
      const host = new Host(game, { challenge, query: new URLSearchParams(), openChallenge }, tab);
      host.offer(await stored.repositories.listUnfinished(player.id));
      return host;
    },
  };
  return tab;
}

export function sessionOf({ screen }: Host): LocalSession {
  if (screen.name !== 'game') throw new Error(`The screen is "${screen.name}", not a game.`);
  return screen.session;
}

/** Solves `count` problems of Math Race, the first of them after any countdown. */
export function solve(host: Host, clock: TestClock, count: number): void {
  const session = sessionOf(host);
  for (let solved = 0; solved < count; solved++) {
    clock.skip(4000);
    session.send(answerTo((session.view as RaceView).question));
  }
}

/** Lets the time run out, and gives the record once the result shows. */
export function finish(host: Host, clock: TestClock): Promise<GameRecord> {
  const session = sessionOf(host);
  while (session.phase === 'countdown' || session.phase === 'playing') clock.skip(1000);
  return vi.waitUntil(() => host.screen.name === 'result' && host.screen.record, {
    timeout: 20_000,
    interval: 5,
  });
}
