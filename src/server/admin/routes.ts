import * as calls from '../../lib/protocol/admin';
import { serverInfo, type ServerInfo } from '../../lib/protocol/server-info';
import { resetPassword } from '../accounts/credentials';
import { offeredProviders } from '../accounts/providers';
import { knownUser, updateUser } from '../accounts/users';
import { Refused } from '../failure';
import type { PublicSummary } from '../sync/assess';
import type { Api } from '../http/api';
import { errorResponseOf, literal, write } from '../pocketbase/queries';
import { recentMatches, setMatchRemoved } from '../rooms/results/moderation';
import { setGuestHidden } from '../rooms/results/totals';
import type { Services } from '../services';

const DONE = { done: true } as const;
const SCORES_A_PAGE = 200;
/** The `place` of a general leaderboard's entry in the `moderated` view. */
const GENERAL = 2;

interface ModeratedRow {
  id: string;
  hidden: boolean;
  place: number;
  summary: PublicSummary;
}

export function registerAdmin(api: Api, services: Services): void {
  const { database, policy } = services;

  async function info(): Promise<ServerInfo> {
    const [{ signUpOpen, adminSettings }, offered] = await Promise.all([
      policy.read(),
      offeredProviders(database),
    ]);
    const providers = offered.map(({ name, displayName }) => ({ id: name, label: displayName }));
    return { signUpOpen, providers, governed: adminSettings };
  }

  api.handle(serverInfo, info);

  api.handle(calls.setAdminSetting, async ({ input: { game, field, value } }) => {
    await policy.setAdminSetting(game, field, value);
    return info();
  });

  api.handle(calls.setSignUp, async ({ input }) => {
    await policy.setSignUp(input.open);
    return info();
  });

  api.handle(calls.findPlayer, async ({ input }) => {
    const { id, name, avatar, hidden } = await knownUser(database, input.name);
    const { items, totalPages } = await database.use((pb) =>
      pb.collection<ModeratedRow>('moderated').getList(input.page, SCORES_A_PAGE, {
        filter: `player = ${literal(id)}`,
        sort: 'place,-startedAt,id',
      }),
    );
    const scores = items.map((game) => ({
      ...game.summary,
      entry: game.id,
      hidden: game.hidden,
      isGeneral: game.place === GENERAL,
      name,
      avatar,
    }));
    return { name, avatar, hidden, scores, more: input.page < totalPages };
  });

  api.handle(calls.resetPassword, async ({ input: { name, password } }) => {
    const user = await knownUser(database, name);
    if (user.admin) {
      throw new Refused('forbidden', 'password-of-admin', 'name');
    }
    await resetPassword(database, user.id, password);
    return DONE;
  });

  api.handle(calls.hideName, async ({ input: { name, hidden } }) => {
    await updateUser(database, (await knownUser(database, name)).id, { hidden });
    services.accountChanged();
    return DONE;
  });

  api.handle(calls.hideGuest, async ({ input: { name, hidden } }) => {
    if (!(await database.use((pb) => setGuestHidden(pb, name, hidden)))) {
      throw new Refused('not-found', 'unknown-guest', 'name');
    }
    services.accountChanged();
    return DONE;
  });

  api.handle(calls.findMatches, async ({ input }) => ({
    matches: await database.use((pb) => recentMatches(pb, input.name)),
  }));

  api.handle(calls.removeMatch, async ({ input: { match, removed } }) => {
    if (!(await database.use((pb) => setMatchRemoved(pb, match, removed)))) {
      throw new Refused('not-found', 'unknown-race');
    }
    services.accountChanged();
    return DONE;
  });

  api.handle(calls.hideScore, async ({ input: { entry, hidden } }) => {
    await database
      .use((pb) =>
        write(pb, [{ method: 'PATCH', collection: 'games', id: entry, body: { hidden } }]),
      )
      .catch((error: unknown) => {
        if (errorResponseOf(error).status !== 404) throw error;
        throw new Refused('not-found', 'unknown-score');
      });
    services.announceLeaderboards();
    return DONE;
  });
}
