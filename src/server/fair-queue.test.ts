import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { FairQueue } from './fair-queue';

test('keys take turns, however long one key’s queue is', async () => {
  const queue = new FairQueue(Infinity, 1);
  const started: string[] = [];
  const jobs = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'];
  await Promise.all(jobs.map((job) => queue.run(job[0], async () => started.push(job))));
  expect(started).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});

test('a key that has its share waits, and others pass it', async () => {
  const queue = new FairQueue(10, 25);
  const started: string[] = [];
  const start = (job: string, weight: number) =>
    void queue.acquire(job[0], weight).then(() => started.push(job));
  const release = await queue.acquire('a', 8);
  start('a2', 3);
  start('b1', 10);
  start('c1', 10);
  await nextTurn();
  expect(started).toEqual(['b1']);
  release();
  await nextTurn();
  expect(started).toEqual(['b1', 'a2', 'c1']);
});

test('a job that fails, and one whose caller has left, give their place to the next', async () => {
  const queue = new FairQueue(1);
  const leaving = new AbortController();
  const jobs = [
    queue.run('a', () => Promise.reject('failed')),
    queue.run('a', async () => 'ran', leaving.signal),
    queue.run('a', async () => 'ran'),
  ];
  leaving.abort('left');
  expect(await Promise.all(jobs.map((job) => job.catch(String)))).toEqual([
    'failed',
    'left',
    'ran',
  ]);
});
