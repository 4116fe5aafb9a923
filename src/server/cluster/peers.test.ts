import { expect, test } from 'vitest';
import { Peers } from './peers';

const listing = { roomId: '12345678', game: 'math-race', settings: {}, creator: 'Ada', players: 1 };
const heartbeats = (peers: Peers, count: number) =>
  Array.from({ length: count }, () => peers.ownHeartbeatHeard()).flat();

test('a server is dead at the seventh heartbeat of silence, once, and its rooms leave the lobby', () => {
  const peers = new Peers();
  peers.heard('east', [listing]);
  expect(heartbeats(peers, 6)).toEqual([]);
  expect(peers.listings).toEqual([listing]);
  expect(heartbeats(peers, 1)).toEqual(['east']);
  expect(peers.listings).toEqual([]);
  expect(heartbeats(peers, 20)).toEqual([]);
});

test('a word from a server starts the count again, but waiting for one does not', () => {
  const peers = new Peers();
  peers.heard('east', []);
  peers.expect('west');
  heartbeats(peers, 6);
  peers.heard('east', []);
  peers.expect('west');
  expect(heartbeats(peers, 6)).toEqual(['west']);
});

test('only a change of listings is news', () => {
  const peers = new Peers();
  const lists = [[], [listing], [{ ...listing }], [{ ...listing, players: 2 }], []];
  expect(lists.map((list) => peers.heard('east', list))).toEqual([false, true, false, true, true]);
});
