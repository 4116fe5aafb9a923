import type { GameLog } from '../../../src/lib/engine/record';
import { encode } from '../../../src/lib/play/sharing/code';
import { calculeteRecord } from '../../../src/testing/records';

/** The daily game of this day is Calculete, so every game of the walk has the same board. */
export const NOON = '2026-12-25T12:00';

/** An address that a game is played at. */
export interface Place {
  path: string;
  /** The words on Home's link to it, if it has one. */
  link?: RegExp;
  /** Whether a log is of the deal that this address opens. */
  deals(log: GameLog): boolean;
  isChallenge?: boolean;
}

const friends = calculeteRecord('friend');
const untimed = {
  ...friends,
  seed: 'untimed',
  settings: {
    mode: 'custom',
    level: 'hard',
    operators: ['+'],
    rightPoints: 1,
    wrongPoints: 0,
    timed: false,
    questions: 5,
  },
};

export const SOLO_GAMES: Place[] = [
  {
    path: '/calculete',
    link: /^Calculete/,
    deals: ({ game, origin }) => game === 'calculete' && origin === 'fresh',
  },
  {
    path: '/calculete?mode=custom&timed=false&questions=6',
    deals: ({ origin, settings }) => origin === 'fresh' && settings.questions === 6,
  },
  { path: '/practice', deals: ({ game }) => game === 'practice' },
];

export const CHALLENGES: Place[] = [
  {
    path: `/challenge#${encode({ deal: friends, name: 'Ada', log: friends })}`,
    deals: ({ seed, origin }) => seed === 'friend' && origin === 'challenge',
  },
  {
    path: `/challenge#${encode({ deal: untimed, name: '' })}`,
    deals: ({ seed, origin }) => seed === 'untimed' && origin === 'challenge',
  },
  {
    path: '/challenge#daily',
    link: /^Today’s challenge/,
    deals: ({ seed, origin }) => seed === 'daily-2026-12-25' && origin === 'daily',
  },
].map((place) => ({ ...place, isChallenge: true }));

/** Undefined for Home, and for an address that the walk never opened. */
export function placeAt(address: string) {
  const url = new URL(address);
  url.searchParams.delete('resume');
  const path = url.pathname + url.search + url.hash;
  return [...SOLO_GAMES, ...CHALLENGES].find((place) => place.path === path);
}
