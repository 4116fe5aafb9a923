// Two models of how one fact is learnt and forgotten. Neither knows anything of the planner.

/** Times are in seconds. */
export interface Trace {
  /** The chance of recalling the fact now. */
  recall(now: number): number;
  /** How long recalling it takes, as a multiple of the time for a fact that is second nature. */
  effort(now: number): number;
  /** The fact was recalled, or else seen or worked out. */
  meet(now: number, wasRecalled: boolean): void;
}

/** Both are about 1. */
export interface Talent {
  learning: number;
  keeping: number;
}

export type Memory = (talent: Talent) => Trace;

const DAY = 86_400;

/**
 * Recall halves with every half-life, and a recall lengthens the half-life by more the harder it
 * was. A fact that has just been seen also stays in mind for a minute or so.
 */
const halfLife: Memory = ({ learning, keeping }) => {
  let [days, metAt] = [0, -Infinity];
  const lasting = (now: number): number =>
    days === 0 ? 0 : 2 ** (-(now - metAt) / (days * keeping * DAY));
  return {
    recall(now) {
      const inMind = Math.exp(-(now - metAt) / (80 * learning));
      const wasStored = 1 - Math.exp(-2.5 * days);
      return 1 - (1 - inMind) * (1 - wasStored * lasting(now));
    },
    effort: () => 1 + 2 / (1 + days / 2),
    meet(now, wasRecalled) {
      const growth = wasRecalled ? 1 + 4 * learning * (1 - lasting(now)) : 0.7;
      days = days * growth + 0.35 * learning;
      metAt = now;
    },
  };
};

/**
 * In the manner of ACT-R: every meeting leaves a trace that fades by a power law, and
 * faster if the fact was already fresh. Time between sittings counts for a fortieth.
 */
const activation: Memory = ({ learning, keeping }) => {
  const traces: [at: number, decay: number][] = [];
  const felt = (now: number): number => Math.floor(now / DAY) * DAY * 0.025 + (now % DAY);
  const strength = (now: number): number =>
    traces.reduce((sum, [at, decay]) => sum + Math.max(1, felt(now) - at) ** -decay, 0);
  return {
    recall: (now) =>
      1 / (1 + Math.exp((-0.704 - Math.log(strength(now) * learning ** 0.3)) / 0.255)),
    effort: (now) => 1 + Math.min(3, 0.8 / strength(now)),
    meet(now) {
      traces.push([felt(now), 0.217 * strength(now) + 0.177 / keeping ** 0.2]);
    },
  };
};

export const MEMORIES: Record<string, Memory> = { 'half-life': halfLife, activation };
