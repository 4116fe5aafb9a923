import type { Ms } from '../../../engine/record';
import { neighbour, pathBetween, type Direction } from './grid';
import type { Action, Walker } from './state';

export const STEP: Ms = 120;
const LONGEST_PLAN = 24;

/** Where a walker will stand once `plan` is done. */
export function destinationOf({ cell, plan }: Pick<Walker, 'cell' | 'plan'>): number {
  return plan.findLast((action) => action !== 'collect') ?? cell;
}

/**
 * The walker's plan with one more wish, or null if the wish changes nothing. Wishes wait in line,
 * so that quick fingers and a bunched network lose none, and nobody walks faster than `STEP`.
 */
export function extendPlan(walker: Walker, wish: Action | Direction): Action[] | null {
  const { cell, plan } = walker;
  if (plan.length >= LONGEST_PLAN) return null;
  if (wish === 'collect') return plan.at(-1) === 'collect' ? null : [...plan, wish];
  if (typeof wish === 'string') {
    const next = neighbour(destinationOf(walker), wish);
    return next === null ? null : [...plan, next];
  }
  if (wish === destinationOf(walker)) return null;
  // A new goal replaces the old walk, but never a collection that was already asked for.
  const kept = plan.slice(0, plan.lastIndexOf('collect') + 1);
  return [...kept, ...pathBetween(destinationOf({ cell, plan: kept }), wish)];
}
