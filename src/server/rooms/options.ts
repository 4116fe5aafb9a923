// What a room's options ask of its members: a new enough app, a level and a team.
import * as v from 'valibot';
import { range } from '../../lib/engine/random';
import type { Settings } from '../../lib/engine/record';
import type { LiveGame } from '../../lib/games/live-game';
import { factsSchema } from '../../lib/games/shared/rules/fact-list';
import { explain, explainIssue } from '../../lib/locales/failures';
import { unlessPlain, type RoomOptions } from '../../lib/protocol/rooms-options';
import { Refused } from '../failure';
import type { Join } from './messages';
import { refuse } from './refusals';
import type { Member, Roster } from './roster';

/** Ten right answers. */
const TARGET_A_MINUTE = 100;

export function checkedSettings({ rules }: LiveGame, wanted: Settings): Settings {
  const parsed = v.safeParse(rules.settings, wanted);
  if (parsed.success) return parsed.output;
  throw new Refused('bad-input', explainIssue(parsed.issues[0]), 'settings');
}

export function checkedOptions(live: LiveGame, wanted?: RoomOptions): RoomOptions | undefined {
  const options = unlessPlain(wanted);
  if (options && !live.options) throw new Refused('bad-input', 'race-options-only', 'options');
  if (options?.facts && !v.is(factsSchema, options.facts)) {
    throw new Refused('bad-input', 'unknown-facts', 'options');
  }
  return options;
}

/** Only a seat with a key hears of options at all. */
export function knowsOptions({ rules, options }: LiveGame, { visitor, versions }: Join): boolean {
  const version = versions?.[rules.id] ?? 0;
  return visitor.key !== undefined && version >= (options?.version ?? Infinity);
}

/** An empty seat counts too, since its client could not return to it. */
export function requireAllKnowOptions({ members }: Roster): void {
  const behind = members.find((member) => !member.knowsOptions);
  if (behind)
    throw new Refused('needs-update', explain('player-needs-update', { name: behind.name }));
}

export function setLevel({ options }: LiveGame, member: Member, level: string): void {
  if (!options?.levels.some(({ id }) => id === level)) {
    throw new Refused('bad-input', 'unknown-race-level', 'level');
  }
  member.level = level;
}

export function teamCount(options: RoomOptions | undefined): number {
  return options?.sides === 'teams' ? options.teams : 0;
}

/** Puts each player who has no team into the smallest. */
export function fillTeams({ members, players }: Roster, count: number): void {
  for (const member of members) if (member.watching) member.team = undefined;
  if (count === 0) return;
  for (const player of players) {
    if (player.team !== undefined) continue;
    const sizes = range(0, count - 1).map((team) => players.filter((p) => p.team === team).length);
    player.team = sizes.indexOf(Math.min(...sizes));
  }
}

export function requireTwoTeams({ players }: Roster): void {
  if (new Set(players.map(({ team }) => team)).size < 2) refuse('too-few', 'too-few-teams');
}

export function targetOf(options: RoomOptions | undefined, players: number): number | undefined {
  if (options?.sides !== 'together') return undefined;
  return options.target ?? TARGET_A_MINUTE * options.minutes * Math.max(1, players);
}
