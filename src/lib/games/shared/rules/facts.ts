import type { Problem } from './problem';

/** `7×8` or `4+9`, the smaller number first. */
export const FACT_PATTERN = /^([1-9]|1[0-2])([+×])([1-9]|1[0-2])$/;

export function factName(first: number, sign: '+' | '×', second: number): string {
  return `${Math.min(first, second)}${sign}${Math.max(first, second)}`;
}

export function problemOf(fact: string): Problem {
  const [left, right] = fact.split(/[+×]/).map(Number);
  return { left, operator: fact.includes('+') ? '+' : '×', right };
}
