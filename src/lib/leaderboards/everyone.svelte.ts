import { player } from '../profiles/player.svelte';
import { readLeaderboard, type Leaderboard } from '../protocol/leaderboards';
import { server } from '../sync/server.svelte';
import { followLeaderboard } from './leaderboard-events';
import { remote, type Remote } from './remote.svelte';

const streams: Record<string, { listeners: (() => void)[]; close(): void } | undefined> = {};

/** Two views of one leaderboard share a stream, since a server allows each address only so many. */
function follow(id: string, onChange: () => void): () => void {
  const stream = (streams[id] ??= {
    listeners: [],
    close: followLeaderboard(server.url, id, () => {
      for (const listener of streams[id]?.listeners ?? []) listener();
    }),
  });
  stream.listeners.push(onChange);
  return () => {
    stream.listeners = stream.listeners.filter((listener) => listener !== onChange);
    if (stream.listeners.length > 0) return;
    stream.close();
    streams[id] = undefined;
  };
}

/** The server's leaderboard, as the current player sees it. Call it while a component starts. */
export function watchEveryone(id: () => string): Remote<Leaderboard> {
  const leaderboard = $derived(id());
  const hasNoServer = $derived(server.state === 'none');
  const accountId = $derived(player.profile.loggedIn ? player.profile.accountId : undefined);

  return remote(() => {
    const input = { id: leaderboard };
    if (hasNoServer) return null;
    return {
      key: `${input.id} ${accountId ?? ''}`,
      read: async () => server.call(readLeaderboard, input, await player.token()),
      follow: (onChange) => follow(input.id, onChange),
    };
  });
}
