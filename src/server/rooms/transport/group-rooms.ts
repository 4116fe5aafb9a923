import type { Server, Socket } from 'socket.io';
import { coalesce } from '../../../lib/engine/coalesce';
import type { ServerEvents } from '../../../lib/protocol/rooms-events';
import { Refused } from '../../failure';
import { groupsOf, peopleOf } from '../../groups/access';
import type { Services } from '../../services';
import type { Rooms } from '../messages';
import { Timer } from '../timer';

const RETRY_AFTER = 5000;
const CHANNEL = 'account/';

/**
 * Tells the sockets of this process that asked for it which room each of their groups has open.
 * Who is in a group is read when its room changes, so someone who has left hears no more.
 */
export class GroupRooms {
  /** The code that each group has last been told. */
  readonly #told = new Map<string, string>();
  readonly #retry: Timer;

  constructor(
    private readonly io: Server,
    private readonly groupRooms: Rooms['groupRooms'],
    private readonly services: Pick<Services, 'accountFor' | 'clock' | 'database'>,
  ) {
    this.#retry = new Timer(services.clock);
  }

  /** A socket follows one account, the last that it named. */
  async admit(socket: Socket, token: string): Promise<void> {
    const account = await this.services.accountFor(token);
    if (!account) throw new Refused('forbidden', 'members-only');
    for (const channel of socket.rooms)
      if (channel.startsWith(CHANNEL)) await socket.leave(channel);
    if (!socket.connected) return;
    await socket.join(CHANNEL + account.id);
    if (this.#told.size === 0) return;
    const places = await groupsOf(this.services.database, account.id);
    for (const { group } of places) {
      const roomId = this.#told.get(group.id);
      if (!roomId) continue;
      socket.emit('group-race', { groupId: group.id, roomId } satisfies ServerEvents['group-race']);
    }
  }

  /** It never rejects. */
  readonly changed: () => Promise<void> = coalesce(() =>
    this.#tellChanges().catch(() => this.#retry.set(RETRY_AFTER, () => void this.changed())),
  );

  stop(): void {
    this.#retry.clear();
  }

  /** By group. Where a leader has opened a second room, members are sent to that one. */
  #newest(): Map<string, string> {
    const oldestFirst = this.groupRooms().sort((a, b) => a.openedAt - b.openedAt);
    return new Map(oldestFirst.map(({ groupId, roomId }) => [groupId, roomId]));
  }

  async #tellChanges(): Promise<void> {
    const open = this.#newest();
    for (const groupId of new Set([...open.keys(), ...this.#told.keys()])) {
      const roomId = open.get(groupId) ?? null;
      if (roomId === (this.#told.get(groupId) ?? null)) continue;
      const people = await peopleOf(this.services.database, groupId);
      const channels = people.map(({ id }) => CHANNEL + id);
      const news: ServerEvents['group-race'] = { groupId, roomId };
      // To Socket.IO, no channel means every socket.
      if (channels.length > 0) this.io.local.to(channels).emit('group-race', news);
      if (roomId) this.#told.set(groupId, roomId);
      else this.#told.delete(groupId);
    }
  }
}
