// Who gets a seat in a group's own room, and under what name. There, a seat is an account's.
import { nameKey } from '../../lib/protocol/names';
import { unavailable } from '../failure';
import type { Join, Reply, Visitor } from './messages';
import { knowsOptions } from './options';
import { refuse, roomError } from './refusals';
import type { Room } from './room';
import type { Member } from './roster';
import { join } from './seating';

/** A pupil and an account can be called the same. */
function freeName(seats: Member[], name: string): string {
  const taken = new Set(seats.map((seat) => nameKey(seat.name)));
  let free = name;
  for (let number = 2; taken.has(nameKey(free)); number++) free = `${name} ${number}`;
  return free;
}

function memberVisiting(seats: Member[], visitor: Visitor, name: string): Visitor {
  const own = seats.find(({ account }) => account?.id === visitor.account?.id);
  if (!own) return { ...visitor, name: freeName(seats, name) };
  // A pupil whose tablet has died carries on from another.
  own.key = visitor.key;
  return { ...visitor, name: own.name };
}

/** While the database is away, a seat can be taken back by its key, but no new one is given. */
function returning(seats: Member[], visitor: Visitor): Visitor {
  const own = seats.find(({ key }) => key === visitor.key);
  if (!own) throw unavailable();
  return { ...visitor, name: own.name, account: own.account };
}

/** A room cannot read the database, so its first refusal names the group for the sender to check. */
export function joinGroupRoom(room: Room, message: Join): Reply {
  const { visitor, nameInGroup, onlyReturning } = message;
  if (!knowsOptions(room.live, message)) refuse(onlyReturning ? 'not-found' : 'needs-update');
  if (nameInGroup === undefined) {
    const refusal = onlyReturning ? roomError('not-found') : roomError('forbidden', 'members-only');
    return { refusal, groupId: room.groupId };
  }
  const seats = [room.roster.owner, ...room.roster.members];
  const member =
    nameInGroup === null ? returning(seats, visitor) : memberVisiting(seats, visitor, nameInGroup);
  join(room, { ...message, visitor: member });
  return { players: room.players };
}
