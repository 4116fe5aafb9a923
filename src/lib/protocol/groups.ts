// Families and classes: who is in one, and what its leaders can do with it.
import * as v from 'valibot';
import { text } from '../engine/schema';
import { sessionWithCodeSchema, passwordSchema } from './account';
import { done, noInput, type Endpoint } from './endpoint';
import { avatarSchema, nameSchema } from './names';
import { picturesSchema } from './pictures';

// The database holds these five limits too.
/** Pupils and members together. */
export const MAX_MEMBERS = 200;
export const MAX_LEADERS = 20;
export const MAX_GROUPS_LED = 50;
export const MAX_GROUPS_JOINED = 50;
export const MAX_LINKS = 20;

const MAX_GROUP_NAME_LENGTH = 60;

export const idSchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,40}$/));
const groupKindSchema = v.picklist(['family', 'class']);
/** A pupil is an account that the leaders manage. A member is an ordinary account that joined. */
export const roleSchema = v.picklist(['leader', 'member', 'pupil']);
const linkKindSchema = v.picklist(['leader', 'member', 'device']);
const groupNameSchema = v.pipe(
  v.string('name-missing'),
  v.trim(),
  v.nonEmpty('name-missing'),
  v.maxLength(MAX_GROUP_NAME_LENGTH, `name-too-long?count=${MAX_GROUP_NAME_LENGTH}`),
);

export const groupSchema = v.object({
  id: v.string(),
  name: v.string(),
  kind: groupKindSchema,
  /** Whether its members see its leaderboards. */
  boards: v.boolean(),
});

/** `id` is the account's, here and wherever a member is named. */
export const personSchema = v.object({ id: v.string(), name: v.string(), avatar: v.string() });

const pupilSchema = v.object({
  ...personSchema.entries,
  /** Twelve signs in three groups, as printed. */
  cardCode: v.string(),
  /** For a group device. They change with the card. */
  pictures: picturesSchema,
});

const linkSchema = v.object({
  id: v.string(),
  kind: linkKindSchema,
  /** The secret that follows `#` in the link. */
  code: v.string(),
  createdAt: v.number(),
});

export type Group = v.InferOutput<typeof groupSchema>;
export type Role = v.InferOutput<typeof roleSchema>;
export type Pupil = v.InferOutput<typeof pupilSchema>;
export type GroupLink = v.InferOutput<typeof linkSchema>;

export const inGroup = { groupId: idSchema };
const ofPupil = { ...inGroup, pupilId: idSchema };
const linkCode = { code: text(200) };

export const createGroup = {
  method: 'POST',
  path: '/api/groups/create',
  access: 'player',
  input: v.object({ name: groupNameSchema, kind: groupKindSchema }),
  answer: v.object({ group: groupSchema }),
} satisfies Endpoint;

export const listGroups = {
  method: 'GET',
  path: '/api/groups',
  access: 'player',
  input: noInput,
  answer: v.object({
    groups: v.array(
      v.object({
        ...groupSchema.entries,
        role: roleSchema,
        pupils: v.number(),
        leaders: v.number(),
      }),
    ),
  }),
} satisfies Endpoint;

export const readRoster = {
  method: 'GET',
  path: '/api/groups/roster',
  access: 'player',
  input: v.object({ id: idSchema }),
  answer: v.object({
    group: groupSchema,
    leaders: v.array(personSchema),
    members: v.array(personSchema),
    pupils: v.array(pupilSchema),
    links: v.array(linkSchema),
  }),
} satisfies Endpoint;

export const editGroup = {
  method: 'POST',
  path: '/api/groups/edit',
  access: 'player',
  input: v.object({
    ...inGroup,
    name: v.optional(groupNameSchema),
    boards: v.optional(v.boolean()),
  }),
  answer: v.object({ group: groupSchema }),
} satisfies Endpoint;

/** Its pupils' accounts go with it. */
export const deleteGroup = {
  method: 'POST',
  path: '/api/groups/delete',
  access: 'player',
  input: v.object(inGroup),
  answer: done,
} satisfies Endpoint;

/**
 * Gives one pupil for each name, in order. A name that the group has gives that pupil again, and a
 * name that repeats in the list is numbered, so sending a list twice adds nobody twice.
 */
export const addPupils = {
  method: 'POST',
  path: '/api/groups/add-pupils',
  access: 'player',
  input: v.object({
    ...inGroup,
    names: v.pipe(v.array(nameSchema), v.maxLength(MAX_MEMBERS, `group-full?count=${MAX_MEMBERS}`)),
    /** For each name, if it has one already. */
    avatars: v.optional(v.pipe(v.array(avatarSchema), v.maxLength(MAX_MEMBERS))),
  }),
  answer: v.object({ pupils: v.array(pupilSchema) }),
} satisfies Endpoint;

export const renamePupil = {
  method: 'POST',
  path: '/api/groups/rename-pupil',
  access: 'player',
  input: v.object({ ...ofPupil, name: nameSchema }),
  answer: v.object({ pupil: pupilSchema }),
} satisfies Endpoint;

/** Ends the old card and every login of the pupil. */
export const renewCard = {
  method: 'POST',
  path: '/api/groups/new-card',
  access: 'player',
  input: v.object(ofPupil),
  answer: v.object({ pupil: pupilSchema }),
} satisfies Endpoint;

/** The caller must lead both groups. */
export const movePupil = {
  method: 'POST',
  path: '/api/groups/move-pupil',
  access: 'player',
  input: v.object({ ...ofPupil, toGroupId: idSchema }),
  answer: v.object({ pupil: pupilSchema }),
} satisfies Endpoint;

/** The pupil becomes an ordinary account outside the group, and off the public leaderboards. */
export const handOverPupil = {
  method: 'POST',
  path: '/api/groups/hand-over-pupil',
  access: 'player',
  input: v.object({ ...ofPupil, name: nameSchema, password: passwordSchema }),
  answer: v.pick(sessionWithCodeSchema, ['recoveryCode']),
} satisfies Endpoint;

export const deletePupil = {
  method: 'POST',
  path: '/api/groups/delete-pupil',
  access: 'player',
  input: v.object(ofPupil),
  answer: done,
} satisfies Endpoint;

/** One page of a pupil's games. Ask again from `cursor` while `more` is true. */
export const exportPupil = {
  method: 'POST',
  path: '/api/groups/export-pupil',
  access: 'player',
  input: v.object({ ...ofPupil, cursor: v.optional(v.pipe(v.number(), v.safeInteger()), 0) }),
  answer: v.object({
    profile: v.object({ ...personSchema.entries, preferences: v.record(v.string(), v.unknown()) }),
    games: v.array(v.unknown()),
    cursor: v.number(),
    more: v.boolean(),
  }),
} satisfies Endpoint;

/** A leader's link works once. A member's, or a group device's, works until it is withdrawn. */
export const createLink = {
  method: 'POST',
  path: '/api/groups/create-link',
  access: 'player',
  input: v.object({ ...inGroup, kind: linkKindSchema }),
  answer: v.object({ link: linkSchema }),
} satisfies Endpoint;

export const withdrawLink = {
  method: 'POST',
  path: '/api/groups/withdraw-link',
  access: 'player',
  input: v.object({ ...inGroup, linkId: idSchema }),
  answer: done,
} satisfies Endpoint;

/** What a link would do, for the screen that asks first. */
export const readLink = {
  method: 'POST',
  path: '/api/groups/read-link',
  access: 'anyone',
  input: v.object(linkCode),
  answer: v.object({ group: groupSchema, kind: linkKindSchema }),
} satisfies Endpoint;

export const joinGroup = {
  method: 'POST',
  path: '/api/groups/join',
  access: 'player',
  input: v.object(linkCode),
  answer: v.object({ group: groupSchema, role: roleSchema }),
} satisfies Endpoint;

/** Neither a pupil nor the last leader can. */
export const leaveGroup = {
  method: 'POST',
  path: '/api/groups/leave',
  access: 'player',
  input: v.object(inGroup),
  answer: done,
} satisfies Endpoint;

/** Removes a member or another leader. */
export const removeFromGroup = {
  method: 'POST',
  path: '/api/groups/remove',
  access: 'player',
  input: v.object({ ...inGroup, accountId: idSchema }),
  answer: done,
} satisfies Endpoint;
