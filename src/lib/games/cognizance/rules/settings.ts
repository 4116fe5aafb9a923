import * as v from 'valibot';
import type { InputProblem } from '../../../engine/schema';

export const SIZES = ['basic', 'easy', 'medium', 'hard'] as const;
export const PAIRS = { basic: 3, easy: 6, medium: 9, hard: 12 } as const;

export const settingsSchema = v.object({
  size: v.picklist(SIZES, 'unknown-size' satisfies InputProblem),
});

export type PictureSettings = v.InferOutput<typeof settingsSchema>;
