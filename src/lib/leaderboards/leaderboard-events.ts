// Not the PocketBase SDK: it gives up if its first connection fails, never waits more than two
// seconds between later tries, and tells of a reconnect by a topic that our server refuses.
import { systemClock, type Clock } from '../engine/clock';
import { LEADERBOARD_CHANGES, POCKETBASE_PATH, topicOf } from '../protocol/leaderboards';

const FIRST_RETRY = 1000;
const SLOWEST_RETRY = 30_000;

/**
 * Follows a leaderboard over PocketBase's realtime stream, and gives the function that stops it.
 * `onChange` is also called when the stream opens or breaks, since events may have been missed.
 */
export function followLeaderboard(
  serverUrl: string,
  id: string,
  onChange: () => void,
  clock: Clock = systemClock,
): () => void {
  const url = `${serverUrl}${POCKETBASE_PATH}/api/realtime`;
  const topic = `${LEADERBOARD_CHANGES}/${topicOf(id)}`;
  let stream: EventSource | undefined;
  let cancelRetry: (() => void) | undefined;
  let wait = FIRST_RETRY;

  function close(): void {
    cancelRetry?.();
    stream?.close();
    stream = undefined;
  }

  // A browser gives up for good on an error page, so reconnecting is not left to it.
  function reopenLater(): void {
    close();
    onChange();
    cancelRetry = clock.after(wait, open);
    wait = Math.min(SLOWEST_RETRY, wait * 2);
  }

  function open(): void {
    const opened = (stream = new EventSource(url));
    opened.addEventListener('error', reopenLater);
    opened.addEventListener(topic, onChange);
    opened.addEventListener('PB_CONNECT', async ({ lastEventId: clientId }) => {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ clientId, subscriptions: [topic] }),
      }).catch(() => null);
      if (stream !== opened) return;
      if (!response?.ok) return reopenLater();
      wait = FIRST_RETRY;
      onChange();
    });
  }

  open();
  return close;
}
