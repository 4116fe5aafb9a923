// How a pupil logs in.
import * as v from 'valibot';
import { text } from '../engine/schema';
import { sessionSchema } from './account';
import { done, type Endpoint } from './endpoint';
import { groupSchema, idSchema, inGroup, personSchema } from './groups';
import { picturesSchema } from './pictures';

/** Case, spaces and dashes do not matter, nor does O for 0, or I or L for 1. */
export const logInByCard = {
  method: 'POST',
  path: '/api/account/card',
  access: 'anyone',
  input: v.object({ code: text(200) }),
  answer: sessionSchema,
} satisfies Endpoint;

/** `code` is that of a group device's link, here and below. */
export const readTiles = {
  method: 'POST',
  path: '/api/groups/tiles',
  access: 'anyone',
  input: v.object({ code: text(200) }),
  answer: v.object({ group: groupSchema, pupils: v.array(personSchema) }),
} satisfies Endpoint;

export const logInByPictures = {
  method: 'POST',
  path: '/api/account/pictures',
  access: 'anyone',
  input: v.object({ code: text(200), pupilId: idSchema, pictures: picturesSchema }),
  answer: sessionSchema,
} satisfies Endpoint;

/** Forgets a pupil's wrong pictures. */
export const liftWait = {
  method: 'POST',
  path: '/api/groups/lift-wait',
  access: 'player',
  input: v.object({ ...inGroup, pupilId: idSchema }),
  answer: done,
} satisfies Endpoint;
