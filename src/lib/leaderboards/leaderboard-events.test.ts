import { EventSource } from 'eventsource';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TestClock } from '../../testing/rooms-clock';
import { startTestServer } from '../../testing/server';
import { followLeaderboard } from './leaderboard-events';

test('a leaderboard is read again on each connection, also after a first one that failed', async () => {
  const server = await startTestServer();
  const streams: EventSource[] = [];
  vi.stubGlobal(
    'EventSource',
    class extends EventSource {
      constructor(url: string) {
        // The first stream gets an error page.
        super(streams.length === 0 ? `${url}-missing` : url);
        streams.push(this);
      }
    },
  );
  const reads: string[] = [];
  const clock = new TestClock();
  const read = () => {
    const isOpen = streams.at(-1)?.readyState === EventSource.OPEN;
    reads.push(`${streams.length} ${isOpen ? 'open' : 'broken'}`);
  };
  const stop = followLeaderboard(server.url, 'math-race/easy', read, clock);
  onTestFinished(async () => {
    stop();
    vi.unstubAllGlobals();
    await server.stop();
  });

  await vi.waitUntil(() => reads.length === 1, 10_000);
  clock.skip(1000);
  await vi.waitUntil(() => reads.length === 2, 10_000);
  streams[1].dispatchEvent(new Event('error'));
  clock.skip(1000);
  await vi.waitUntil(() => reads.length === 4, 10_000);
  expect(reads).toEqual(['1 broken', '2 open', '2 broken', '3 open']);
});
