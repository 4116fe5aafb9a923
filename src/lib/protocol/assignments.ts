// The work that a leader sets, and what a member's device is told of its groups.
import * as v from 'valibot';
import { text, wholeNumber } from '../engine/schema';
import { done, type Endpoint } from './endpoint';
import { groupSchema, idSchema, inGroup, MAX_MEMBERS, roleSchema } from './groups';

export const MAX_WORK_DAYS = 366;

/** On each member's own calendar. */
const dateSchema = v.pipe(v.string(), v.isoDate());

const workEntries = {
  /** Lessons on `stages`, lessons on each member's own path, or one tables check. */
  kind: v.picklist(['stages', 'path', 'tables-check']),
  stages: v.pipe(v.array(text(40)), v.maxLength(100)),
  /** A day's practice. */
  minutes: wholeNumber(1, 60),
  from: dateSchema,
  to: dateSchema,
};

const workSchema = v.object({ id: v.string(), ...workEntries });

export const assignmentSchema = v.object({
  ...workSchema.entries,
  /** Null for the whole group. */
  memberIds: v.nullable(v.array(v.string())),
});

export const membershipSchema = v.object({
  ...groupSchema.entries,
  role: roleSchema,
  /** This member's work that has not ended, the latest set first. */
  work: v.array(workSchema),
});

export type Work = v.InferOutput<typeof workSchema>;
export type Assignment = v.InferOutput<typeof assignmentSchema>;
export type Membership = v.InferOutput<typeof membershipSchema>;

/** The caller makes the `id`, so a repeat sets nothing twice. A known one is replaced. */
export const assign = {
  method: 'POST',
  path: '/api/groups/assign',
  access: 'player',
  input: v.object({
    ...inGroup,
    id: idSchema,
    ...workEntries,
    memberIds: v.optional(v.nullable(v.pipe(v.array(idSchema), v.maxLength(MAX_MEMBERS))), null),
  }),
  answer: v.object({ assignment: assignmentSchema }),
} satisfies Endpoint;

export const unassign = {
  method: 'POST',
  path: '/api/groups/unassign',
  access: 'player',
  input: v.object({ ...inGroup, id: idSchema }),
  answer: done,
} satisfies Endpoint;
