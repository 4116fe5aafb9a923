// A pupil's secret on a group device: four of these pictures, in order.
import * as v from 'valibot';

/** Printed cards depend on this list and its order. */
export const PICTURES = [
  'apple',
  'ball',
  'balloon',
  'car',
  'fish',
  'house',
  'key',
  'moon',
  'rocket',
  'star',
  'tree',
  'umbrella',
] as const;
export type PictureId = (typeof PICTURES)[number];

export const SECRET_LENGTH = 4;
export const picturesSchema = v.pipe(v.array(v.picklist(PICTURES)), v.length(SECRET_LENGTH));

const MINUTE = 60_000;

/** For one pupil. The server keeps these limits, and so does a device while it is offline. */
export const WRONG_TRIES = [
  { most: 5, within: 15 * MINUTE },
  { most: 20, within: 24 * 60 * MINUTE },
] as const;
