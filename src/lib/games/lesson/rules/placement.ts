// Finds the first stage that a player does not know. It weighs every answer, so a slip does no harm.
import { range, type Random } from '../../../engine/random';
import type { FactId } from '../../shared/rules/fact-id';
import type { Start } from '../../shared/rules/lesson-plan';
import { STAGES } from '../../shared/rules/path';

export const MOST_QUESTIONS = 20;
/** The stages that this version places among, whatever the path gains later. */
const STAGE_COUNT = 42;
const FIRST_STAGE: Record<Start, number> = { adding: 0, 'taking-away': 8, times: 15, all: 23 };
/** The chance of a right answer in a stage that is known, and in one that is not. */
const RIGHT_IF_KNOWN = 0.9;
const RIGHT_IF_NOT = 0.25;
/** The questions stop once one place is this likely. */
const SURE = 0.9;
const LONGEST_CLIMB = 6;

export interface Probe {
  fact: FactId;
  stage: number;
  right: boolean;
}

/** The chance of each place, from 0 (no stage is known) to `STAGE_COUNT` (all are). */
function chances(start: Start, probes: Probe[]): number[] {
  const top = ceiling(probes);
  const weights = range(0, STAGE_COUNT).map((place) =>
    probes.reduce(
      (weight, { stage, right }) => {
        const chance = stage < place ? RIGHT_IF_KNOWN : RIGHT_IF_NOT;
        return weight * (right ? chance : 1 - chance);
      },
      place > top ? 0 : 1 / (8 + Math.abs(place - FIRST_STAGE[start])),
    ),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** After two misses in a row, nothing as hard as the harder of them is asked or taken as known. */
function ceiling(probes: Probe[]): number {
  const limits = probes.flatMap((probe, at) => {
    const before = probes[at - 1];
    return before && !before.right && !probe.right ? Math.max(before.stage, probe.stage) : [];
  });
  return Math.min(STAGE_COUNT, ...limits);
}

/** The index of the first stage to learn. */
export function placeOf(start: Start, probes: Probe[]): number {
  const all = chances(start, probes);
  return all.indexOf(Math.max(...all));
}

/** A run of right answers climbs faster, but a beginner never meets a far harder question. */
function highestToAsk(start: Start, probes: Probe[]): number {
  const passed = probes.filter(({ right }) => right).map(({ stage }) => stage);
  const climb = Math.min(1 + passed.length, LONGEST_CLIMB);
  return Math.max(FIRST_STAGE[start], ...passed.map((stage) => stage + climb));
}

/** The next question, or null when the place is found. */
export function nextProbe(
  start: Start,
  probes: Probe[],
  random: Random,
): Omit<Probe, 'right'> | null {
  const all = chances(start, probes);
  if (probes.length >= MOST_QUESTIONS || Math.max(...all) >= SURE) return null;

  const unasked = (stage: number): FactId[] =>
    STAGES[stage].fresh.filter((fact) => !probes.some((probe) => probe.fact === fact));
  // The most telling stage is the one that the player is as likely to know as not.
  let unknown = 0;
  const doubts = all.map((chance) => Math.abs((unknown += chance) - 0.5));
  const open = range(0, Math.min(highestToAsk(start, probes), ceiling(probes) - 1))
    .filter((stage) => unasked(stage).length > 0)
    .sort((a, b) => doubts[a] - doubts[b]);
  const stage = probes.length === 0 ? FIRST_STAGE[start] : open.at(0);
  if (stage === undefined) return null;
  // A stage's first facts are too easy to tell much.
  const facts = unasked(stage);
  return { stage, fact: random.pick(facts.slice(Math.floor(facts.length / 3))) };
}
