// What leaders see of a group: arithmetic and time practised, and nothing else of anyone's history.
import * as v from 'valibot';
import { assignmentSchema } from './assignments';
import type { Endpoint } from './endpoint';
import { groupRaceSchema } from './group-races';
import { groupSchema, idSchema, inGroup, roleSchema } from './groups';

/** Out of the last ten times that each member was asked it. */
const missedFactSchema = v.object({ fact: v.string(), missed: v.number(), asked: v.number() });

const memberSchema = v.object({
  id: v.string(),
  name: v.string(),
  avatar: v.string(),
  role: roleSchema,
  /** Milliseconds since 1970, or null if no device of theirs has synced. */
  syncedAt: v.nullable(v.number()),
  /** The days of the last four weeks with any practice, as YYYY-MM-DD on the member's calendar. */
  days: v.array(
    v.object({ date: v.string(), ms: v.number(), asked: v.number(), right: v.number() }),
  ),
  /** The id of the stage that their path has reached, or null before a placement. */
  stage: v.nullable(v.string()),
  /** For each stage of the path, in order, how many of its facts are known and being learnt. */
  known: v.array(v.number()),
  learning: v.array(v.number()),
  /** The facts that they miss most, the worst first. */
  hard: v.array(missedFactSchema),
  /** For each assignment of theirs, the dates on which it was done, and a tables check's best score. */
  work: v.record(
    v.string(),
    v.object({ doneOn: v.array(v.string()), score: v.optional(v.number()) }),
  ),
});

const reportSchema = v.object({
  group: groupSchema,
  madeAt: v.number(),
  /** Pupils and members, without the leaders. */
  members: v.array(memberSchema),
  /** The latest set first, until four weeks after each has ended. */
  assignments: v.array(assignmentSchema),
  mostMissed: v.array(missedFactSchema),
  /** The latest first. */
  races: v.array(groupRaceSchema),
});

export type MissedFact = v.InferOutput<typeof missedFactSchema>;
export type ReportMember = v.InferOutput<typeof memberSchema>;
export type Report = v.InferOutput<typeof reportSchema>;

export const readReport = {
  method: 'GET',
  path: '/api/groups/report',
  access: 'player',
  input: v.object({ id: idSchema }),
  answer: reportSchema,
} satisfies Endpoint;

export const readMember = {
  method: 'GET',
  path: '/api/groups/member',
  access: 'player',
  input: v.object({ ...inGroup, memberId: idSchema }),
  answer: v.object({
    member: memberSchema,
    /** A `Learner` of `stats/learn`, for the fact map. */
    learner: v.unknown(),
    /** The latest lessons and tables checks, the newest first. */
    lessons: v.array(
      v.object({
        date: v.string(),
        /** `lesson`, `placement`, `fix` or `tables-check`. */
        kind: v.string(),
        stage: v.optional(v.string()),
        ms: v.number(),
        asked: v.number(),
        right: v.number(),
        missed: v.array(v.string()),
      }),
    ),
  }),
} satisfies Endpoint;

/** For everyone in the group, unless a leader has turned them off. Each lists only its best few. */
export const readGroupBoards = {
  method: 'GET',
  path: '/api/groups/boards',
  access: 'player',
  input: v.object({ id: idSchema }),
  answer: v.object({
    group: groupSchema,
    boards: v.array(
      v.object({
        /** `facts-known`, or over the last 7 days `most-improved` (facts learnt) or `days-practised`. */
        id: v.string(),
        rows: v.array(
          v.object({ id: v.string(), name: v.string(), avatar: v.string(), value: v.number() }),
        ),
      }),
    ),
  }),
} satisfies Endpoint;
