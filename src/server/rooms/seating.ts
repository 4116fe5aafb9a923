// Which seat a visitor gets, and what they are told on taking it.
import { isBigScreen } from '../../lib/protocol/rooms-code';
import { hasKey } from './broadcast';
import type { Join, Visitor } from './messages';
import { knowsOptions } from './options';
import { refuse, roomError } from './refusals';
import type { Room } from './room';
import type { Member } from './roster';

/**
 * Before the start, an app can correct its name or hand its seat to another player of the device.
 * At any time, the owner's key finds the owner's seat.
 */
function seatToReuse({ roster, phase }: Room, { from, visitor }: Join): Member | undefined {
  const { owner } = roster;
  if (!visitor.key) return undefined;
  if (from === null) {
    return visitor.key === owner.key && !roster.members.includes(owner) ? owner : undefined;
  }
  const own = roster.at(from);
  const seat = own && hasKey(own) ? own : roster.seatLeftBy(visitor);
  return phase === 'waiting' || (seat === owner && !own) ? seat : undefined;
}

function seatFor(room: Room, message: Join): Member {
  const { roster, phase, addressLimits } = room;
  const { from, visitor, versions, onlyReturning } = message;
  const { rules, problem } = room.live;
  const held = roster.seatOf(visitor, from);
  const reused = seatToReuse(room, message);
  if (!held && !reused && onlyReturning) refuse('not-found');
  // Also for a seat that is held, as the creator's is before their app has named its versions.
  if (versions && (versions[rules.id] ?? 0) < rules.version) refuse('needs-update');
  if (room.options && !knowsOptions(room.live, message)) refuse('needs-update');
  const isConnected = Boolean((held ?? reused)?.connection);
  if (from !== null && !isConnected) addressLimits.require('players', visitor.address);

  if (held && (held !== reused || held.key === visitor.key)) return held;
  if (reused) {
    // The owner may return with the name that a big screen goes by, and still have a seat.
    const keepsName = reused === roster.owner && !isConnected && isBigScreen(visitor.name);
    if (phase === 'waiting' && !keepsName) roster.reassign(reused, visitor);
    if (reused === roster.owner) roster.readmitOwner();
    return reused;
  }
  if (!problem && !visitor.key) refuse('needs-update');
  if (phase !== 'waiting') refuse(roster.named(visitor.name) ? 'name-taken' : 'already-started');
  addressLimits.require('seats', visitor.address);
  return roster.add(visitor);
}

/** A token may be checked only after its seat has been given to a guest of that name. */
export function identify(room: Room, member: Member, who: Pick<Visitor, 'name' | 'account'>): void {
  const isSame = room.roster.named(who.name) === member;
  if (isSame && room.phase !== 'over') member.account ??= who.account;
}

export function join(room: Room, message: Join): void {
  const { roster, broadcast } = room;
  const { from, visitor } = message;
  const earlier = from === null ? undefined : roster.at(from);
  const member = seatFor(room, message);
  member.knowsOptions = knowsOptions(room.live, message);
  if (from === null) return room.changed();

  // One connection holds one seat.
  if (earlier && earlier !== member) leave(room, earlier);
  if (member.connection !== from) {
    broadcast([member], 'error', roomError('replaced'));
    member.ready = false;
  }
  const { address, keepsRecord } = visitor;
  Object.assign(member, { connection: from, address, keepsRecord, key: member.key ?? visitor.key });
  identify(room, member, visitor);
  // Whoever made the room takes the lead back from the player who stood in.
  const isOwner = member === roster.owner && (hasKey(member) || member.watching);
  if (isOwner || roster.members.length === 1) roster.creator = member;
  const { name: username, level } = member;
  if (hasKey(member)) broadcast([member], 'seated', { roomId: room.code, username, level });
  room.updates.repeatFor(member);
  room.changed();
  room.delivery?.sendTo([member]);
  if (room.isRunning) room.runner?.sendFullState(member);
  else if (room.phase === 'over') room.delivery?.repeatFor(member);
}

/** Once a game has started, the seat and its score stay. */
export function leave(room: Room, member: Member): void {
  const { roster } = room;
  member.connection = null;
  if (roster.creator === member) roster.handOver();
  if (room.phase === 'waiting') roster.keep((other) => other !== member);
}
