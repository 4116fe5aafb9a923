import { stream, type Random } from '../../src/lib/engine/random';
import type { FactId } from '../../src/lib/games/shared/rules/fact-id';
import { ALL_FACTS, STAGES } from '../../src/lib/games/shared/rules/path';
import type { Memory, Talent, Trace } from './memory';

/** Times are in seconds. */
export interface Traits extends Talent {
  /** The first stage that is not known. Half of its facts are, and all before it. */
  place: number;
  /** The chance of typing a wrong answer to a fact that was recalled. */
  slips: number;
  /** The chance of working out a fact that was not recalled. */
  reasoning: number;
  /** To recall a fact that is second nature, to press one key, and to take in a picture. */
  thinking: number;
  key: number;
  reading: number;
}

export interface Reply {
  isRight: boolean;
  /** Before the first key. */
  thinking: number;
}

function between(random: Random, least: number, most: number): number {
  return least + ((most - least) * random.int(0, 999_999)) / 1e6;
}

export function childTraits(name: string): Traits {
  const random = stream(name, 'traits');
  return {
    place: random.int(0, 30),
    learning: 2 ** between(random, -0.8, 0.8),
    keeping: 2 ** between(random, -0.8, 0.8),
    slips: between(random, 0.02, 0.08),
    reasoning: between(random, 0.05, 0.25),
    thinking: between(random, 0.8, 1.8),
    key: between(random, 0.25, 1.2),
    reading: between(random, 4, 10),
  };
}

/** A simulated learner. Two with one name and the same traits start out alike. */
export class Pupil {
  readonly #random: Random;
  readonly #secondNature: Set<FactId>;
  readonly #traces = new Map<FactId, Trace>();

  constructor(
    readonly name: string,
    readonly traits: Traits,
    private readonly memory: Memory,
  ) {
    this.#random = stream(name, 'answers');
    const partly = this.#random.shuffle(STAGES.at(traits.place)?.fresh ?? []);
    this.#secondNature = new Set([
      ...STAGES.slice(0, traits.place).flatMap(({ fresh }) => fresh),
      ...partly.slice(0, Math.floor(partly.length / 2)),
    ]);
  }

  #chance(probability: number): boolean {
    return between(this.#random, 0, 1) < probability;
  }

  #traceOf(fact: FactId): Trace {
    const trace = this.#traces.get(fact) ?? this.memory(this.traits);
    this.#traces.set(fact, trace);
    return trace;
  }

  answer(fact: FactId, now: number): Reply {
    const { slips, reasoning, thinking } = this.traits;
    const usual = thinking * between(this.#random, 0.7, 1.3);
    if (this.#secondNature.has(fact)) return { isRight: !this.#chance(slips), thinking: usual };

    const trace = this.#traceOf(fact);
    if (this.#chance(trace.recall(now))) {
      const effort = trace.effort(now);
      trace.meet(now, true);
      return { isRight: !this.#chance(slips), thinking: usual * effort };
    }
    if (!this.#chance(reasoning)) return { isRight: false, thinking: usual * 4 };
    trace.meet(now, false);
    return { isRight: true, thinking: usual * 7 };
  }

  /** Looks at a fact's picture, and gives the time that takes. */
  study(fact: FactId, now: number): number {
    if (!this.#secondNature.has(fact)) this.#traceOf(fact).meet(now + this.traits.reading, false);
    return this.traits.reading;
  }

  /** How many facts that were not known at the start would be recalled now, on average. */
  factsGained(now: number): number {
    return ALL_FACTS.reduce((sum, fact) => sum + (this.#traces.get(fact)?.recall(now) ?? 0), 0);
  }

  get factsAtStart(): number {
    return this.#secondNature.size;
  }
}
