// What a sync tells a device of its groups, and what it notes of the device.
import type { Membership } from '../../lib/protocol/assignments';
import { MINUTE } from '../../lib/stats/days';
import type { Player } from '../accounts/sessions';
import { literal, write } from '../pocketbase/queries';
import type { Services } from '../services';
import { dateBefore } from './dates';
import { isCurrent, type Stamp } from './summaries';

type WorkRow = Membership & { groupId: string; syncedAt: number; stamp: Stamp | null };

async function noteSync(
  { database, summaries }: Services,
  player: Player,
  row: WorkRow,
): Promise<void> {
  const { id } = player.account;
  if (!isCurrent(row.stamp, player)) summaries.updateSoon(id);
  const syncedAt = Date.now();
  if (Math.abs(syncedAt - row.syncedAt) < MINUTE) return;
  const body = { id, syncedAt };
  await database
    .use((pb) => write(pb, [{ method: 'PUT', collection: 'member_syncs', body }]))
    // A download goes on when nothing can be written, as on a full disk.
    .catch(() => {});
}

/** An account that is in no group costs no request here, and any other one read. */
export async function syncGroups(
  services: Services,
  player: Player,
): Promise<Membership[] | undefined> {
  if (!player.isInGroup) return undefined;
  const filter = `player = ${literal(player.account.id)}`;
  const rows = await services.database.use((pb) =>
    pb.collection<WorkRow>('member_work').getFullList({ filter, sort: 'name' }),
  );
  const asMember = rows.find(({ role }) => role !== 'leader');
  if (asMember) await noteSync(services, player, asMember);
  // West of Greenwich it may still be that day.
  const yesterday = dateBefore(1);
  return rows.map(({ groupId: id, name, kind, boards, role, work }) => ({
    ...{ id, name, kind, boards, role },
    work: work.filter(({ to }) => to >= yesterday),
  }));
}
