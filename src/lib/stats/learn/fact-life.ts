// How one fact goes from new to known, and back.
import type { Day } from '../days';

const QUICK_DAYS_TO_KNOW = 3;
const REVIEW_DAYS = [3, 7, 21, 60];
const SLIPS_TO_FORGET = 2;
/** A fact that is right but slow comes back less and less often, up to this many days apart. */
const LONGEST_WAIT_WHILE_SLOW = 7;

export interface FactLife {
  /** When the game started in which it was first shown or typed rightly. */
  metAt: number | null;
  /** When the game started in which it became known. Null while it is not. */
  knownAt: number | null;
  /** Whether a lesson on the path has shown or asked it. Until then it waits for the path. */
  isTaught: boolean;
  /** Set once the player's answers have ruled out taking it as known. */
  isDoubted: boolean;
  /** The last day on which it was shown, typed or missed. */
  askedOn: Day;
  /** The last day on which it was right at its first asking. */
  rightOn: Day | null;
  dueOn: Day;
  /** Since its last miss: days with a right first answer, and with a quick one. */
  rightDays: number;
  quickDays: number;
  /** Misses since the last right first answer. */
  slips: number;
  /** Reviews passed since it became known. */
  reviews: number;
}

export interface Moment {
  at: number;
  day: Day;
}

export function newFactLife(): FactLife {
  return {
    ...{ metAt: null, knownAt: null, isTaught: false, isDoubted: false },
    ...{ askedOn: -1, rightOn: null, dueOn: 0, rightDays: 0, quickDays: 0, slips: 0, reviews: 0 },
  };
}

/** Seeing the answer uses up the day's first asking. */
export function noteShown(life: FactLife, { at, day }: Moment): void {
  life.metAt ??= at;
  life.askedOn = Math.max(life.askedOn, day);
  if (life.knownAt === null) life.dueOn = day + 1;
}

export function noteMiss(life: FactLife, { day }: Moment): void {
  life.askedOn = Math.max(life.askedOn, day);
  life.dueOn = day + 1;
  life.rightDays = life.quickDays = life.reviews = 0;
  life.slips += 1;
  if (life.slips < SLIPS_TO_FORGET) return;
  life.knownAt = null;
  life.isDoubted = true;
}

/** A right answer that was typed. Only the first asking of a day shows what is remembered. */
export function noteRight(life: FactLife, { at, day }: Moment, isQuick: boolean): void {
  life.metAt ??= at;
  if (day <= life.askedOn) return;
  const wasSlip = life.slips > 0;
  life.askedOn = life.rightOn = day;
  life.slips = 0;
  life.rightDays += 1;
  life.quickDays += Number(isQuick);

  if (life.knownAt !== null) {
    if (day < life.dueOn) return;
    if (isQuick && !wasSlip) life.reviews = Math.min(life.reviews + 1, REVIEW_DAYS.length - 1);
    life.dueOn = day + REVIEW_DAYS[isQuick ? life.reviews : 0];
  } else if (life.quickDays >= QUICK_DAYS_TO_KNOW) {
    life.knownAt = at;
    life.dueOn = day + REVIEW_DAYS[0];
  } else {
    life.dueOn = day + Math.min(life.rightDays, LONGEST_WAIT_WHILE_SLOW);
    if (life.quickDays === 0 && life.rightDays >= SLIPS_TO_FORGET) life.isDoubted = true;
  }
}
