// The seam between connections and rooms. All that crosses it is plain JSON, so that a room and
// its players need not be in one process.
import type { GameRecord, Settings } from '../../lib/engine/record';
import type { Received } from '../../lib/protocol/rooms';
import type {
  Listing,
  RoomError,
  RoomPlayer,
  ServerEvent,
  ServerEvents,
} from '../../lib/protocol/rooms-events';
import type { RoomOptions } from '../../lib/protocol/rooms-options';
import type { RoomResult } from '../../lib/protocol/rooms-result';
import type { RaceRow } from '../report/races';

/** A socket's id. */
export type ConnectionId = string;

/** Someone who asks for a seat, with the name and the token already checked. */
export interface Visitor {
  name: string;
  key?: string;
  account?: { id: string; isPublic: boolean };
  avatar: string;
  utcOffset: number;
  keepsRecord?: boolean;
  /** A hash of where they connect from. It is never logged or stored. */
  address: string;
}

export interface RoomSetup {
  game: string;
  settings: Settings;
  /** Absent in a plain room. */
  options?: RoomOptions;
  /** Only this group's members and leaders get a seat. */
  groupId?: string;
  listed: boolean;
  /** Absent unless the creator has chosen. */
  countGuests?: boolean;
}

/** A seat that is there from a room's first moment. The first founder is the creator. */
export interface Founder extends Visitor {
  watching: boolean;
  /** Whether the seat's client can play in a room with options. */
  knowsOptions?: boolean;
  /** For a fair race. */
  level?: string;
  team?: number;
}

export interface Join {
  type: 'join';
  /** Null only reserves the seat. */
  from: ConnectionId | null;
  visitor: Visitor;
  versions?: Record<string, number>;
  /** Set for an address that has tried too many wrong codes. */
  onlyReturning?: boolean;
  /** For a group's room: what the visitor is called in it, or null if that cannot be read now. */
  nameInGroup?: string | null;
}

export type CommandType =
  | 'start-game'
  | 'submit-answer'
  | 'end-game'
  | 'play'
  | 'ready'
  | 'watch'
  | 'remove-player'
  | 'configure'
  | 'set-level'
  | 'set-team'
  | 'rematch'
  | 'leave-room';

export type Command = {
  [T in CommandType]: { type: T; from: ConnectionId } & Received<T>;
}[CommandType];

/** A token that was checked only after its seat had been given to a guest of that name. */
export interface Identified extends Pick<Visitor, 'name' | 'account'> {
  type: 'identified';
  from: ConnectionId;
}

export type RoomMessage = Join | Command | Identified | { type: 'disconnect'; from: ConnectionId };

export interface Reply {
  refusal?: RoomError;
  /** After a join. */
  players?: RoomPlayer[];
  /** With the refusal of a join that did not say whether its visitor is in this group. */
  groupId?: string;
}

/** A group's room that its members can join. */
export interface GroupRoom {
  groupId: string;
  roomId: string;
  /** Milliseconds since 1970. */
  openedAt: number;
}

/** The way to any room, wherever it lives. */
export interface Rooms {
  /** Gives the new room's code. */
  open(setup: RoomSetup, founders: Founder[]): Promise<string>;
  deliver(code: string, message: RoomMessage): Promise<Reply>;
  listings(): Promise<Listing[]>;
  groupRooms(): GroupRoom[];
}

/** The way to any connection, wherever it is held. */
export type Send = <E extends ServerEvent>(
  to: ConnectionId[],
  event: E,
  data: ServerEvents[E],
) => void;

/** A room's result, for those who missed it. */
export interface HeldResult {
  shown: RoomResult;
  /** One for each key that may collect it. */
  holders: string[];
}

/** What one seat leaves behind for the database. A held result takes the place of one more seat. */
export interface SeatResult {
  id: string;
  name: string;
  account?: Visitor['account'];
  /** Absent where the game stays out of the running totals. */
  total?: { score: number; solved: number; endedAt?: number };
  /** For an account's history, or for its `holder` to collect. */
  record?: GameRecord;
  result?: HeldResult;
  holder?: string;
  /** For a group's report. It too takes the place of a seat. */
  groupRace?: RaceRow;
}
