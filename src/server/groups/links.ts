// The links by which an ordinary account joins a group, or a device becomes a group device.
import { randomId } from '../../lib/engine/new-log';
import * as calls from '../../lib/protocol/groups';
import { refusePupil } from '../accounts/guard';
import { Refused } from '../failure';
import type { Api } from '../http/api';
import type { Database } from '../pocketbase/database';
import { first, list, literal, removeRow } from '../pocketbase/queries';
import type { Services } from '../services';
import { requireLeader, roleIn } from './access';
import { pastLimit, requireRoomInAccount, requireRoomInGroup, writeOrExplain } from './limits';

/** Over 120 random bits, so wrong codes need no limit of their own. */
const CODE_LENGTH = 24;

type LinkRow = calls.GroupLink & { groupId: string };

export function unknownLink(): Refused {
  return new Refused('not-found', 'unknown-link');
}

/** The oldest first. */
export async function linksOf(database: Database, groupId: string): Promise<calls.GroupLink[]> {
  const options = { filter: `groupId = ${literal(groupId)}`, sort: 'createdAt,id' };
  const rows = await database.use((pb) =>
    list<LinkRow>(pb, 'group_links', calls.MAX_LINKS, options),
  );
  return rows.map(({ id, kind, code, createdAt }) => ({ id, kind, code, createdAt }));
}

export async function linkWith(database: Database, code: string): Promise<LinkRow> {
  const filter = `code = ${literal(code)}`;
  const link = await database.use((pb) => first<LinkRow>(pb, 'group_links', filter));
  if (!link) throw unknownLink();
  return link;
}

export async function groupOfLink(database: Database, groupId: string): Promise<calls.Group> {
  const filter = `id = ${literal(groupId)}`;
  const row = await database.use((pb) => first<calls.Group>(pb, 'groups', filter));
  if (!row) throw unknownLink();
  const { id, name, kind, boards } = row;
  return { id, name, kind, boards };
}

export function registerLinks(api: Api, { database }: Services): void {
  api.handle(calls.createLink, async ({ input: { groupId, kind }, player: { account } }) => {
    await requireLeader(database, groupId, account.id);
    const link = { id: randomId(), kind, code: randomId(CODE_LENGTH), createdAt: Date.now() };
    await writeOrExplain(
      database,
      [{ method: 'POST', collection: 'group_links', body: { ...link, groupId } }],
      async () => {
        await requireLeader(database, groupId, account.id);
        throw pastLimit('too-many-links', calls.MAX_LINKS);
      },
    );
    return { link };
  });

  api.handle(calls.withdrawLink, async ({ input: { groupId, linkId }, player: { account } }) => {
    await requireLeader(database, groupId, account.id);
    if ((await linksOf(database, groupId)).some(({ id }) => id === linkId)) {
      await database.use((pb) => removeRow(pb, 'group_links', linkId));
    }
    return { done: true } as const;
  });

  api.handle(calls.readLink, async ({ input }) => {
    const { groupId, kind } = await linkWith(database, input.code);
    return { group: await groupOfLink(database, groupId), kind };
  });

  api.handle(calls.joinGroup, async ({ input, player: { account } }) => {
    refusePupil(account);
    const { groupId, kind, code } = await linkWith(database, input.code);
    if (kind === 'device') throw unknownLink();
    await writeOrExplain(
      database,
      [{ method: 'POST', collection: 'link_uses', body: { code, player: account.id } }],
      async () => {
        await requireRoomInGroup(database, groupId, kind);
        await requireRoomInAccount(database, account.id, kind);
      },
    );
    const place = await roleIn(database, groupId, account.id);
    // Another request may have spent or withdrawn the link first.
    if (!place || (kind === 'leader' && place.role !== 'leader')) throw unknownLink();
    return { group: place.group, role: place.role };
  });
}
