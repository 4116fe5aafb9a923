// A race for the members and leaders of one group, and what its report keeps of it.
import * as v from 'valibot';
import { wholeNumber } from '../engine/schema';
import type { Endpoint } from './endpoint';
import { inGroup } from './groups';
import { keySchema } from './rooms';
import { optionsSchema } from './rooms-options';
import { roomResultSchema } from './rooms-result';

/** The database holds this limit too. */
export const MAX_RACES_KEPT = 20;

export const groupRaceSchema = v.object({
  ...v.pick(roomResultSchema, ['match', 'endedAt', 'options', 'missed', 'teams', 'together'])
    .entries,
  /** Those who are still in the group, the best first. `id` is the account's. */
  players: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      score: v.number(),
      right: v.number(),
      wrong: v.number(),
      team: v.optional(v.number()),
    }),
  ),
});

export type GroupRace = v.InferOutput<typeof groupRaceSchema>;

/** The leader then takes their seat with `join-room`, as the creator of any room does. */
export const openGroupRace = {
  method: 'POST',
  path: '/api/groups/race',
  access: 'player',
  input: v.object({
    ...inGroup,
    key: keySchema,
    options: v.optional(optionsSchema),
    /** The leader shows the room on a big screen, and does not play. */
    watching: v.optional(v.boolean(), false),
    utcOffset: v.optional(wholeNumber(-24 * 60, 24 * 60)),
  }),
  answer: v.object({ roomId: v.string() }),
} satisfies Endpoint;
