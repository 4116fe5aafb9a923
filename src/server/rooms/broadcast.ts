import type { ServerEvent, ServerEvents } from '../../lib/protocol/rooms-events';
import type { Send } from './messages';
import type { Member } from './roster';

/** Sends to those of some members who are connected. */
export type Broadcast = <E extends ServerEvent>(
  to: Member[],
  event: E,
  data: ServerEvents[E],
) => void;

/** A seat with a key speaks our additions. The others hear the Math Race protocol alone. */
export const hasKey = (member: Member): boolean => member.key !== undefined;

export function broadcaster(send: Send): Broadcast {
  return (members, event, data) => {
    const connections = members.map(({ connection }) => connection).filter((id) => id !== null);
    if (connections.length > 0) send(connections, event, data);
  };
}
