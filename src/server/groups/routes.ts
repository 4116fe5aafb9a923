import { randomId } from '../../lib/engine/new-log';
import * as calls from '../../lib/protocol/groups';
import { refusePupil } from '../accounts/guard';
import { accountWithId } from '../accounts/sessions';
import { Refused } from '../failure';
import type { Api } from '../http/api';
import { errorResponseOf, removeRow } from '../pocketbase/queries';
import type { Services } from '../services';
import {
  groupsOf,
  personRow,
  personRows,
  requireLeader,
  unknownMember,
  withRole,
  type PersonRow,
} from './access';
import { registerCards } from './cards';
import { registerDevices } from './devices';
import { requireRoomInAccount, writeOrExplain } from './limits';
import { linksOf, registerLinks } from './links';
import { pupilIn, registerPupils } from './pupils';

const DONE = { done: true } as const;

export function registerGroups(api: Api, services: Services): void {
  const { database } = services;
  registerCards(api, services);
  registerDevices(api, services);
  registerPupils(api, services);
  registerLinks(api, services);

  async function takeOut({ id, role }: PersonRow): Promise<void> {
    try {
      await database.use((pb) => removeRow(pb, 'group_members', id));
    } catch (error) {
      // The database decides, so that two leaders cannot leave at the same moment.
      if (role !== 'leader' || errorResponseOf(error).status !== 400) throw error;
      throw new Refused('forbidden', 'last-leader');
    }
  }

  api.handle(calls.createGroup, async ({ input, player: { account } }) => {
    refusePupil(account);
    const group = { id: randomId(), ...input, boards: true };
    const leader = { groupId: group.id, player: account.id, role: 'leader' };
    await writeOrExplain(
      database,
      [
        { method: 'POST', collection: 'groups', body: group },
        { method: 'POST', collection: 'group_members', body: leader },
      ],
      async () => {
        await accountWithId(database, account.id);
        await requireRoomInAccount(database, account.id, 'leader');
      },
    );
    return { group };
  });

  api.handle(calls.listGroups, async ({ player: { account } }) => {
    const places = await groupsOf(database, account.id);
    return { groups: places.map(({ group, ...place }) => ({ ...group, ...place })) };
  });

  api.handle(calls.readRoster, async ({ input: { id }, player: { account } }) => {
    const group = await requireLeader(database, id, account.id);
    const [rows, links] = await Promise.all([personRows(database, id), linksOf(database, id)]);
    return {
      group,
      leaders: withRole('leader', rows),
      members: withRole('member', rows),
      pupils: rows.filter(({ role }) => role === 'pupil').map(pupilIn),
      links,
    };
  });

  api.handle(calls.editGroup, async ({ input: { groupId, ...body }, player: { account } }) => {
    const ledGroup = (): Promise<calls.Group> => requireLeader(database, groupId, account.id);
    await ledGroup();
    const edit = { method: 'PATCH', collection: 'groups', id: groupId, body } as const;
    await writeOrExplain(database, [edit], ledGroup);
    return { group: await ledGroup() };
  });

  api.handle(calls.deleteGroup, async ({ input: { groupId }, player: { account } }) => {
    await requireLeader(database, groupId, account.id);
    await database.use((pb) => removeRow(pb, 'groups', groupId));
    services.accountChanged();
    return DONE;
  });

  api.handle(calls.leaveGroup, async ({ input: { groupId }, player: { account } }) => {
    refusePupil(account);
    const own = await personRow(database, groupId, account.id);
    if (!own) throw new Refused('not-found', 'unknown-group');
    await takeOut(own);
    return DONE;
  });

  api.handle(calls.removeFromGroup, async ({ input: { groupId, accountId }, player }) => {
    await requireLeader(database, groupId, player.account.id);
    const row = await personRow(database, groupId, accountId);
    // A pupil outside every group would be an account that nobody can open or delete.
    if (!row || row.role === 'pupil') throw unknownMember();
    await takeOut(row);
    return DONE;
  });
}
