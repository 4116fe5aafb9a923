// What rooms send to clients.
import type { GameLog, GameRecord, Ms, Seat, Settings } from '../engine/record';
import type { FailureCode } from './endpoint';
import type { RaceTotal } from './rooms';
import type { RoomOptions } from './rooms-options';
import type { PlacedPlayer, RoomResult } from './rooms-result';

export type RoomPhase = 'waiting' | 'countdown' | 'playing' | 'over' | 'closed';

export interface RoomPlayer {
  username: string;
  score: number;
  solvedCount: number;
  guest: boolean;
  avatar: string;
  connected: boolean;
  ready: boolean;
  /** The player's seat in a shared state. */
  seat: Seat;
  /** From 0, in a race of teams. */
  team?: number;
  /** In a fair race. Which level it is, only the player is told. */
  hasLevel?: boolean;
}

/** A seat that was empty all through the game earns no place, and programs are told the last. */
export interface EndedPlayer extends RoomPlayer, Pick<PlacedPlayer, 'figures' | 'late'> {
  place?: number;
}

export interface RoomInfo {
  roomId: string;
  game: string;
  /** Of the rules that the room plays. An older server sends none, and plays version 1. */
  version?: number;
  settings: Settings;
  /** Absent in a plain room. */
  options?: RoomOptions;
  /** The points to reach, where all race together. */
  target?: number;
  /** Set in a room for the members and leaders of one group. */
  groupId?: string;
  phase: RoomPhase;
  creator: string;
  listed: boolean;
  countGuests: boolean;
}

export interface Listing extends Pick<
  RoomInfo,
  'roomId' | 'game' | 'settings' | 'options' | 'creator'
> {
  players: number;
}

/** All that a client needs to enter a game, at its countdown or after a lost connection. */
export interface GameState {
  match: string;
  /** Game time when this was sent. Negative in the countdown. */
  at: Ms;
  /** The last input that the server has heard. */
  seq: number;
  /** Null for someone who only watches. */
  seat: Seat | null;
  /** Null in a race’s countdown, in a duel, and where a watcher has no board to see. */
  view: unknown;
  /** In a duel, which each device runs for itself. */
  own?: GameLog;
}

export type RoomErrorCode =
  | FailureCode
  | 'not-seated'
  | 'not-started'
  | 'not-ready'
  | 'too-few'
  | 'too-soon'
  | 'game-over'
  | 'removed'
  | 'replaced';

export interface RoomError {
  message: string;
  code: RoomErrorCode;
  /** As in `failureSchema`. */
  reason?: string;
  figures?: Record<string, string | number>;
}

export interface ServerEvents {
  'room-update': { players: RoomPlayer[]; room?: RoomInfo };
  'game-start': undefined;
  'new-problem': { problem: { question: string } };
  'answer-result': { username: string; correct: boolean; score: number; solvedCount: number };
  'game-over': { players: EndedPlayer[]; leaderboard: RaceTotal[] };
  error: RoomError;

  // The rest go only to a seat that has a key, or to a socket that asked for them.
  seated: { roomId: string; username: string; level?: string };
  'game-state': GameState;
  'game-record': { record: GameRecord };
  'game-result': RoomResult;
  'room-moved': { roomId: string };
  /** `others` are further addresses of the server's machine. */
  'server-address': { url: string; others?: string[] };
  'lobby-update': { rooms: Listing[] };
  /** The room that a group's members can join now, or null once there is none. */
  'group-race': { groupId: string; roomId: string | null };
}

export type ServerEvent = keyof ServerEvents;
