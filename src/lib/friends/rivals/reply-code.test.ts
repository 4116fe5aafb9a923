import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Friend, PAGE, QUICK, twoRivals } from '../../../testing/rivals';
import { playedRecord } from '../../../testing/records';
import { SAMPLES } from '../../../testing/samples';
import { range, stream } from '../../engine/random';
import type { Settings } from '../../engine/record';
import type { Bot, Rules } from '../../engine/rules';
import { oldestRulesFor } from '../../engine/versions';
import { calculete } from '../../games/calculete/rules/v1';
import { infoFor } from '../../games/catalog';
import { raceBot } from '../../games/math-race/rules/bot';
import { mathRace } from '../../games/math-race/rules/v1';
import { ALL_RULES } from '../../games/rules';
import { quizBot } from '../../games/shared/rules/quiz-bot';
import { findCode } from '../find-code';
import { openCode } from '../open';
import { beginChallenge, beginRound } from './actions';
import { isRivalCode } from './codes';
import { decodeReply, encodeReply } from './reply-code';

const open = (code: string) => (isRivalCode(code) ? decodeReply(code) : openCode(code, ''));
const withChecksum = (body: string) =>
  body +
  stream(body, 'checksum')
    .int(0, 36 ** 5 - 1)
    .toString(36)
    .padStart(5, '0');

/** A reply after one round of these settings, with a fair game of them on offer. */
async function replyOf(rules: Rules, settings: Settings, bot: () => Bot<never>) {
  const [ada, ben] = [await Friend.named('Ada'), await Friend.named('Maximiliane-Ørsted 9')];
  const play = (seed: string) =>
    playedRecord(rules, settings, seed, [bot()], { origin: 'challenge' });
  const challenge = openCode(findCode(await ada.linkTo(play('abc123def456'))), '');
  await beginChallenge(ben.repositories, await ben.profile(), challenge);
  await ben.device.play(play('abc123def456'));
  const { id, next } = await ben.rivalry();
  await beginRound(ben.repositories, ben.id, id, { deal: next.deal, isFair: true });
  const offered = play(next.deal.seed);
  await ben.device.play(offered);
  return { ben, offered, link: await ben.sendBack() };
}

const custom = {
  ...{ mode: 'custom', level: 'hard', operators: ['+', '÷'] },
  ...{ rightPoints: 17, wrongPoints: 99, timed: false, questions: 60 },
};
test.each([
  [calculete, { mode: 'classic', level: 'hard' }, () => quizBot(700, 100)],
  [calculete, custom, () => quizBot(9000, 70)],
  [mathRace, { level: 'hard' }, () => raceBot(950, 95)],
])('a reply with a game of 60 answers fits 600 characters: %#', async (rules, settings, bot) => {
  const { offered, link } = await replyOf(rules, settings, bot);
  expect(offered.inputs.length).toBeGreaterThanOrEqual(60);
  expect(open(decodeReply(findCode(link)).offer.code).sender.log.inputs).toEqual(offered.inputs);
  expect(link.length).toBeLessThanOrEqual(600);
});

test.each(ALL_RULES.filter(({ id }) => id !== 'lesson'))(
  'a reply holds any game of version $version of $id, with its score as the screens word it',
  async (rules) => {
    const versions = ALL_RULES.filter(({ id }) => id === rules.id);
    const { settings, bot } = SAMPLES[rules.id];
    const samples = settings.filter(
      (each) => oldestRulesFor(versions, each) === rules && rules.seats(each) === 1,
    );
    expect(samples).not.toEqual([]);
    for (const each of samples) {
      const { offered, link } = await replyOf(rules, each, bot);
      const { deal, theirs } = decodeReply(findCode(link)).offer;
      const { format } = infoFor(rules.id);
      expect(link.length).toBeLessThanOrEqual(1500);
      expect(offered).toMatchObject(deal);
      expect(theirs.key).toBe(rules.sortKey(offered));
      expect(format(theirs)).toEqual(format(offered.result));
    }
  },
);

test('any cut, and any changed character, is reported as damage and changes no tally', async () => {
  const { ada, link } = await twoRivals();
  const code = findCode(link);
  const changed = (at: number) =>
    code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1);
  const broken = range(0, code.length - 1).flatMap((at) => [code.slice(0, at), changed(at)]);
  expect(new Set(broken.map(open))).toEqual(new Set(['damaged']));
  for (const each of broken) await ada.open(`${PAGE}#${each}`);
  expect(await ada.list()).toEqual([]);
});

test('a newer format, newer rules or an unknown game is reported as newer', async () => {
  const { ben, link } = await twoRivals();
  const rivalry = await ben.rivalry();
  const { offer } = rivalry.report;
  const offering = (change: object) =>
    encodeReply(
      {
        ...rivalry,
        report: { ...rivalry.report, offer: { ...offer, deal: { ...offer.deal, ...change } } },
      },
      rivalry.person,
    );
  expect(open(withChecksum(`3${findCode(link).slice(1, -5)}`))).toBe('newer');
  expect(open(offering({ version: 9 }))).toBe('newer');
  expect(open(offering({ game: 'chess' }))).toBe('newer');
});

test('a well-formed code with impossible contents is damaged, and moves outweigh a claim', async () => {
  const { ben, offered } = await replyOf(calculete, { mode: 'classic', level: 'easy' }, () =>
    quizBot(QUICK, 100),
  );
  const rivalry = await ben.rivalry();
  const { pair, report, person } = rivalry;
  const reporting = (change: object, moves = offered) =>
    encodeReply({ ...rivalry, report: { ...report, ...change } }, person, moves);
  const codes = [
    reporting({ totals: { won: -1, lost: 0, drawn: 0 } }),
    reporting({ revision: 1e12 }),
    reporting({}, { ...offered, duration: 9e9 }),
    encodeReply({ ...rivalry, pair: { ...pair, rival: pair.me } }, person),
    encodeReply(rivalry, { ...person, name: 'x'.repeat(41) }),
  ];
  expect(codes.map(open)).toEqual(Array(5).fill('damaged'));
  fc.assert(
    fc.property(
      fc.stringMatching(/^[\w-]{0,300}$/),
      (noise) => open(withChecksum(`2${noise}`)) === 'damaged',
    ),
    { seed: 7 },
  );

  const boast = { ...report.offer, mine: { score: 999, stats: {}, key: 999 } };
  expect(decodeReply(reporting({ offer: boast })).offer.theirs).toMatchObject({
    score: offered.result.score,
    key: offered.result.score,
  });
});

test('a link of format 2 still opens', () => {
  const code =
    '2AGaLjlbKMa20NMs2A8WaUyoootLyK4A-jFbKSs8xScwpSQJpNdIx0DEACgJtBNNKhpYGFpYmRoaGxqhBG22uU12rYw5UYmgKYhmaxoLYOIMf6my08Ac6DK5dJ9oMGPFAi011omOBAADJwn6D9B-g_QfoP0H6D9B-g_QfoP0H6D9AErlvKUpbmmui6';
  expect(decodeReply(code)).toMatchObject({
    person: { name: 'Ben' },
    totals: { won: 1, lost: 0, drawn: 0 },
    last: { mine: { score: 15 }, theirs: { score: 7 } },
    offer: { number: 1, deal: { game: 'calculete', seed: '6wncljhwdhcl' }, theirs: { score: 15 } },
  });
});
