// What each message does to a room, and who may send it.
import { Refused } from '../failure';
import type { Move } from './match/room-match';
import type { Command, Reply, RoomMessage } from './messages';
import type { MatchRunner } from './match/match-runner';
import { joinGroupRoom } from './members-only';
import { setLevel, teamCount } from './options';
import { refuse, requirePlayerName, roomError } from './refusals';
import type { Room } from './room';
import type { Member } from './roster';
import { identify, join, leave } from './seating';
import { ORDINARY_INPUTS } from './address-limits';

const CREATOR_ONLY: Command['type'][] = ['start-game', 'end-game', 'remove-player', 'configure'];

function remove(room: Room, name: string, block = false): void {
  const { roster, runner } = room;
  const member = roster.named(name);
  if (!member || member === roster.creator) refuse('not-seated', 'player-not-in-room');
  room.broadcast([member], 'error', roomError('removed'));
  member.connection = null;
  if (block) roster.block(member);
  runner?.roomMatch.entries.delete(member);
  roster.keep((other) => other !== member);
}

function watch(room: Room, member: Member, watching: boolean): void {
  // One who has lost the lead while watching can still go back to playing.
  if (member !== room.roster.creator && !member.watching) refuse('forbidden');
  if (room.phase !== 'waiting') refuse('already-started');
  if (member.watching && !watching) {
    requirePlayerName(member.name);
    if (room.roster.isFull) refuse('room-full');
  }
  member.watching = watching;
}

function setTeam(room: Room, sender: Member, name: string, team: number): void {
  const member = room.roster.named(name);
  if (member !== sender && sender !== room.roster.creator) refuse('forbidden');
  if (!member || member.watching) refuse('not-seated', 'player-not-in-room');
  if (room.phase !== 'waiting') refuse('already-started');
  if (team >= teamCount(room.options)) throw new Refused('bad-input', 'unknown-team', 'team');
  member.team = team;
}

function runnerOf({ runner, isRunning, phase }: Room): MatchRunner {
  if (runner && isRunning) return runner;
  return refuse(phase === 'over' ? 'game-over' : 'not-started');
}

function play(room: Room, member: Member, move: Move): void {
  if (room.phase === 'countdown') refuse('not-started');
  const runner = runnerOf(room);
  const inputs = runner.roomMatch.entries.get(member)?.match.inputs ?? [];
  const before = inputs.length;
  if (before < ORDINARY_INPUTS) return runner.play(member, move);
  room.addressLimits.require('inputs', member.address);
  runner.play(member, move);
  if (inputs.length > before) room.addressLimits.countInput(room.code, member.address);
}

function handleCommand(room: Room, member: Member, command: Command): void | Promise<void> {
  if (CREATOR_ONLY.includes(command.type) && member !== room.roster.creator) refuse('forbidden');
  switch (command.type) {
    case 'submit-answer':
      return play(room, member, { input: command.answer, seq: command.seq, index: command.index });
    case 'play':
      return play(room, member, command);
    case 'start-game':
      return room.start();
    case 'end-game':
      runnerOf(room);
      return void room.end();
    case 'rematch':
      return room.rematch();
    case 'ready':
      if (member.ready) return;
      member.ready = true;
      break;
    case 'watch':
      watch(room, member, command.watching);
      break;
    case 'configure':
      room.configure(command.settings, command.options);
      break;
    case 'set-level':
      setLevel(room.live, member, command.level);
      break;
    case 'set-team':
      setTeam(room, member, command.username, command.team);
      break;
    case 'remove-player':
      remove(room, command.username, command.block);
      break;
    case 'leave-room':
      leave(room, member);
  }
  room.changed();
}

/** Rejects with a refusal if the message is not allowed. */
export async function receive(room: Room, message: RoomMessage): Promise<Reply> {
  room.runner?.wakeIfDue();
  const member = message.from === null ? undefined : room.roster.at(message.from);
  if (message.type === 'disconnect') {
    if (member) room.connectionLost(member);
    return {};
  }

  if (message.type === 'identified') {
    if (member) identify(room, member, message);
    room.changed();
    return {};
  }

  const worksWhenClosed = member && (message.type === 'rematch' || message.type === 'leave-room');
  if (room.phase === 'closed' && !worksWhenClosed) refuse('not-found');
  if (message.type === 'join') {
    if (room.groupId) return joinGroupRoom(room, message);
    join(room, message);
    return { players: room.players };
  }
  await handleCommand(room, member ?? refuse('not-seated'), message);
  return {};
}
