import { describe, expect, test } from 'vitest';
import { nextLesson, onDay, playLesson } from '../../../testing/lessons';
import { range } from '../../engine/random';
import { verify } from '../../engine/verify';
import { ALL_RULES } from '../../games/rules';
import { ALL_FACTS, factsOfPart, stageOfFact, STAGES } from '../../games/shared/rules/path';
import { answerTo } from '../../games/shared/rules/problem';
import { learnerFrom } from './learner';
import { missesOf } from './misses';
import { planFix, planLesson, planPlacement } from './plan';
import { changesBetween, countKnown, currentStage, factState, isAssumed } from './progress';
import { isDoneOn, isPlaced, partCompletedOn, starsOf, totalStars, weakFacts } from './progress';

const TOOK = { q: 2000, s: 6000, x: 2000 };

/** A game on one day. Each answer is quick (q), slow (s) or missed (x). */
function game(day, answers, subject = '7 × 8', name = 'math-race') {
  const expected = answerTo(subject);
  const rounds = [...answers].flatMap((kind) => [
    { at: 0, took: TOOK[kind], right: kind !== 'x', subject, expected, given: null },
    { at: 0, took: 0, right: true, subject: '50 + 51', expected: 101, given: 101 },
  ]);
  const fields = { id: `${name}${day}`, game: name, ending: 'finished', ...onDay(day) };
  return { ...fields, result: { score: 0, stats: {}, rounds } };
}
/** One game a day from day 1, with the days separated by spaces. */
const days = (story, ...rest) => story.split(' ').map((each, at) => game(at + 1, each, ...rest));
const stateAfter = (records) => factState(learnerFrom(records), '7×8');
const planOn = (today, records, more) =>
  planLesson(learnerFrom(records), { today, seed: 's', minutes: 5, pace: 'usual', ...more });

function placedAt(place, pace = 'usual', stats = {}) {
  const { record } = playLesson(planPlacement('adding', pace), { id: 'placement', ...onDay(0) });
  return { ...record, result: { score: 0, stats: { place, ...stats }, rounds: [] } };
}

function course(lessons, history = [placedAt(0)], options = {}) {
  return lessons.reduce((records, day) => [...records, nextLesson(records, day, options)], history);
}

describe('a fact', () => {
  test.each([
    ['', 'new'],
    ['x', 'learning'],
    ['q q', 'learning'],
    ['q q q', 'known'],
    ['qqq qqq', 'learning'],
    ['q q sq', 'learning'],
    ['q s q s q', 'known'],
    ['q q xq q q', 'learning'],
    ['q q x q q q', 'known'],
    ['q q q x', 'known'],
    ['q q q x q x', 'known'],
    ['q q q xx', 'learning'],
    ['q q q xq x', 'learning'],
  ])('after the days "%s" is %s', (story, state) => {
    expect(stateAfter(days(story))).toBe(state);
  });

  test.each(['8 × 7', '7 × ? = 56', '? × 8 = 56'])('is also asked as %s', (subject) => {
    expect(stateAfter(days('q q q', subject))).toBe('known');
  });

  test.each(['-7 × 8', '-7 × -8', '56 ÷ 7'])('is not asked by %s', (subject) => {
    expect(stateAfter(days('x q', subject))).toBe('new');
  });

  test('gains nothing from right picks, but their misses count', () => {
    expect(stateAfter(days('q q q q', '7 × 8', 'calculete'))).toBe('new');
    expect(stateAfter([...days('q q q'), game(4, 'xx', '7 × 8', 'calculete')])).toBe('learning');
  });

  test('slips once when a race keeps it in view, and not at all in an abandoned game', () => {
    const tries = game(4, 'xxx');
    const rounds = tries.result.rounds.filter(({ right }) => !right);
    expect(stateAfter([...days('q q q'), { ...tries, result: { rounds } }])).toBe('known');
    expect(stateAfter([...days('q q q'), { ...tries, ending: 'abandoned' }])).toBe('known');
  });

  test.each([
    ['usual', {}, 'learning'],
    ['usual', { keyMs: 999 }, 'learning'],
    ['usual', { keyMs: 1000 }, 'known'],
    ['more', {}, 'known'],
    ['none', {}, 'known'],
  ])('answered in 6 s at the pace %s, with %j, is %s', (pace, stats, state) => {
    expect(stateAfter([placedAt(0, pace, stats), ...days('s s s')])).toBe(state);
  });

  test('that is known comes back after 3, 7, 21 and 60 days, and the day after a slip', () => {
    const records = [placedAt(0), ...days('q q q')];
    const dueFrom = (day) =>
      range(day + 1, day + 70).find((today) => planOn(today, records).review.includes('7×8'));
    const waits = [];
    for (let day = 3; waits.length < 5;) {
      waits.push(dueFrom(day) - day);
      records.push(game((day += waits.at(-1)), 'q'));
    }
    expect(waits).toEqual([3, 7, 21, 60, 60]);
    records.push(game(160, 'x'));
    expect(dueFrom(160)).toBe(161);
  });
});

describe('after placement', () => {
  test('the facts below are taken as known, earn no stars, and are checked a few a day', () => {
    const learner = learnerFrom([placedAt(15)]);
    expect([isPlaced(learner), isPlaced(learnerFrom([]))]).toEqual([true, false]);
    expect([countKnown(learner, ALL_FACTS), totalStars(learner)]).toEqual([155, 0]);
    const { stage, teach, review } = planOn(0, [placedAt(15)]);
    expect([stage, teach[0]]).toEqual(['times-2', '2×2']);
    expect(review.map((fact) => isAssumed(learner, fact))).toEqual([true, true, true]);
  });

  test.each([
    ['x', 'known'],
    ['x x', 'learning'],
    ['s s', 'learning'],
  ])('the days "%s" leave such a fact %s, and due', (story, state) => {
    const records = [placedAt(26), ...days(story)];
    expect(stateAfter(records)).toBe(state);
    expect(planOn(9, records)).toMatchObject({ stage: 'share-2' });
    expect(planOn(9, records).review).toContain('7×8');
  });

  test('a player who knows it all still gets a whole lesson, with nothing shown', () => {
    const { result, duration } = nextLesson([placedAt(42)], 1);
    expect([result.stats.shown, duration]).toEqual([0, 180_000]);
    expect(new Set(result.rounds.map(({ subject }) => subject)).size).toBeGreaterThan(60);
  });
});

test('a miss beyond the stage is weak, but waits for the path, even after it was fixed', () => {
  const race = game(1, 'x');
  const fix = planFix(learnerFrom([race]), missesOf(race), { seed: 's', pace: 'usual' });
  expect(fix.teach).toEqual(['7×8']);
  const records = [placedAt(0), race, playLesson(fix, onDay(2)).record];
  expect(weakFacts(learnerFrom(records))[0]).toBe('7×8');
  const { teach, review, steady } = planOn(3, records);
  expect([...teach, ...review, ...steady]).not.toContain('7×8');
  expect(planOn(3, [placedAt(20), race]).teach.slice(0, 2)).toEqual(['6×8', '7×8']);
  expect(isDoneOn(learnerFrom(records), 2)).toBe(false);
});

test('the misses to fix are each named once, off the path too, but never with a negative number', () => {
  const rounds = ['8 × 7', '7 × ? = 56', '347 + 128', '3 - 9', '-2 × 4', 'pair'].map((subject) => ({
    subject,
    right: false,
  }));
  expect(missesOf({ result: { rounds } })).toEqual(['7×8', '128+347']);
});

test('an opened stage teaches its whole table, and the path stays where it was', () => {
  const records = course([1], [placedAt(0)], { stage: 'times-7' });
  expect(records[1].settings.teach).toEqual(STAGES[23].facts);
  expect(currentStage(learnerFrom(records)).id).toBe('add-to-5');
});

describe('stars', () => {
  const [first] = STAGES;
  const daily = course([1, 2, 3, 4, 10, 11], [placedAt(0)], { stage: first.id });
  const misses = (day) => ({ ...game(day, 'xx', '1 + 1'), id: 'misses' });

  test('come for all met, all known, and all still known a week later', () => {
    const stars = range(1, 7).map((count) => starsOf(learnerFrom(daily.slice(0, count)), first));
    expect(stars).toEqual([0, 1, 1, 1, 2, 2, 3]);
  });

  test('stay when a fact is forgotten, or an older game with misses arrives late', () => {
    const forgotten = learnerFrom([...daily, misses(12)]);
    expect([factState(forgotten, '1+1'), starsOf(forgotten, first)]).toEqual(['learning', 3]);
    expect(starsOf(learnerFrom([...daily.slice(0, 6), misses(3)]), first)).toBe(2);
  });

  test('are reported with the facts that each game changed', () => {
    const changes = ({ startedAt }) => changesBetween(learnerFrom(daily), startedAt, startedAt);
    const star = (star) => [{ stage: first, star }];
    expect(changes(daily[1])).toEqual({ met: first.facts, known: [], stars: star(1) });
    expect(changes(daily[2])).toEqual({ met: [], known: [], stars: [] });
    expect(changes(daily[4])).toEqual({ met: [], known: first.facts, stars: star(2) });
  });
});

test('a player who never misses finishes adding, with lessons that all verify', () => {
  const records = course(range(1, 14));
  const learner = learnerFrom(records);
  expect(countKnown(learner, factsOfPart('adding'))).toBe(55);
  expect(partCompletedOn(learner, 'adding')).toBeLessThanOrEqual(14);
  expect(partCompletedOn(learner, 'times')).toBeNull();
  expect(records.slice(1).filter((record) => !verify(record, ALL_RULES).ok)).toEqual([]);
});

describe('time', () => {
  const week = course(range(101, 107));
  const known = (records) =>
    ALL_FACTS.filter((f) => factState(learnerFrom(records), f) === 'known');

  test('a month away loses nothing, and the next lesson keeps its length and has new facts', () => {
    const back = course([140], week);
    expect(back.at(-1).duration).toBe(week.at(-1).duration);
    expect(back.at(-1).result.stats.shown).toBeGreaterThan(0);
    expect(known(back)).toEqual(expect.arrayContaining(known(week)));
  });

  test('with the clock set back, nothing is lost and lessons go on to new facts', () => {
    const later = course([11, 12, 13, 14], week);
    const [before, after] = [learnerFrom(week), learnerFrom(later)];
    expect(known(later)).toEqual(expect.arrayContaining(known(week)));
    expect(currentStage(after).index).toBeGreaterThan(currentStage(before).index);
    expect(totalStars(after)).toBeGreaterThanOrEqual(totalStars(before));
    expect([isDoneOn(after, 14), isDoneOn(after, 15)]).toEqual([true, false]);
  });

  test('a lesson dated far ahead does not put its facts off', () => {
    const { review } = planOn(2, course([5000]));
    expect(review.map((fact) => stageOfFact(fact).id)).toContain('add-to-5');
  });

  test('a flight west makes no second day of one date', () => {
    const at = (hours, utcOffset) => ({
      ...game(0, 'q'),
      ...{ id: `at${hours}`, startedAt: hours * 3_600_000, utcOffset },
    });
    const flight = [at(24, 720), at(37, 720), at(47, -600), at(60, -600)];
    expect(learnerFrom(flight).days).toEqual([1, 2]);
    expect(stateAfter(flight)).toBe('learning');
    expect(stateAfter([...flight, at(84, -600)])).toBe('known');
  });
});
