import { describe, expect, test } from 'vitest';
import { Device } from '../../../testing/device';
import { Friend, PAGE, QUICK, SLOW, twoRivals, useSteppingClock } from '../../../testing/rivals';
import { challengeLink } from '../../play/sharing/link';
import { createProfile } from '../../storage/profiles/profiles';
import { exportEverything } from '../../storage/transfer/export';
import { importExport } from '../../storage/transfer/import';

useSteppingClock();

const HARD = { mode: 'classic', level: 'hard' };
const EASY = { mode: 'classic', level: 'easy' };

test('each link settles one round and opens the next', async () => {
  const { ada, ben, link } = await twoRivals();
  expect(await ben.list()).toEqual(['Ada 0–1, their turn']);
  expect(await ada.list()).toEqual([]);

  await ada.open(link);
  expect(await ada.list()).toEqual(['Ben 1–0, my turn']);
  await ben.open(await ada.takeTurn(SLOW));
  expect(await ada.list()).toEqual(['Ben 1–1, their turn']);
  expect(await ben.list()).toEqual(['Ada 1–1, my turn']);

  await ada.open(await ben.takeTurn(SLOW));
  const { tally, rounds } = await ada.rivalry();
  expect(tally).toEqual({ won: 1, lost: 1, drawn: 1 });
  expect(rounds.map(({ mine, theirs }) => `${mine.score}:${theirs.score}`).sort()).toEqual([
    '15:7',
    '7:15',
    '7:7',
  ]);
});

test('a link that is opened twice, or after a later one, changes nothing', async () => {
  const { ada, ben, link } = await twoRivals();
  await ada.open(link);
  await ben.open(await ada.takeTurn(SLOW));
  const later = await ben.takeTurn(QUICK);
  await ada.open(later);
  const before = await ada.rivalry();
  for (const again of [later, link, link]) await ada.open(again);
  expect(await ada.rivalry()).toEqual(before);
  expect(await ada.list()).toEqual(['Ben 1–2, my turn']);
});

test('a link that was lost is made up for by the next, and changes nothing when it turns up', async () => {
  const { ada, ben, link: lost } = await twoRivals();
  await ben.accept(await ada.challenge(SLOW), QUICK);
  await ada.open(await ben.sendBack());
  expect(await ada.list()).toEqual(['Ben 1–1, my turn']);
  await ada.open(lost);
  expect(await ada.list()).toEqual(['Ben 1–1, my turn']);
});

test('only the first try counts, and a deal that the player knows is no round', async () => {
  const [ada, ben] = [await Friend.named('Ada'), await Friend.named('Ben')];
  const challenge = await ada.challenge(QUICK);
  const first = await ben.accept(challenge, SLOW);
  await ben.accept(challenge, QUICK / 2);
  expect(await ben.list()).toEqual(['Ada 0–1, my turn']);

  await ada.accept(await ben.linkTo(first), QUICK);
  await ada.accept(challenge, QUICK);
  expect(await ada.list()).toEqual([]);
});

test('a link of the first release is a challenge and no more', async () => {
  const [ada, ben] = [await Friend.named('Ada'), await Friend.named('Ben')];
  await ben.accept(challengeLink(PAGE, await ada.playAlone(QUICK), 'Ada'), SLOW);
  expect(await ben.repositories.rivalRecords(ben.id)).toEqual([]);
});

test('a round that arrives as a challenge too is counted once', async () => {
  const { ada, ben, link } = await twoRivals();
  await ada.open(link);
  await ada.playNext(SLOW);
  await ben.accept(await ada.linkTo(await ada.playNext(SLOW)), QUICK);
  await ben.open(await ada.sendBack());
  await ada.open(await ben.takeTurn(QUICK));
  expect(await ada.list()).toEqual(['Ben 1–2, my turn']);
  expect(await ben.list()).toEqual(['Ada 2–1, their turn']);
});

describe('who is who', () => {
  test('two friends with one name stay apart, and a renamed one stays the same', async () => {
    const { ada, ben, link } = await twoRivals();
    await ada.open(link);
    await ben.open(await ada.takeTurn(SLOW));
    const other = await Friend.named('Ben');
    await other.accept(await ada.challenge(SLOW), QUICK);
    await ada.open(await other.takeTurn(QUICK));
    expect(await ada.list()).toEqual(['Ben 1–1, their turn', 'Ben 2 0–1, my turn']);

    await ben.rename('Benji');
    await ada.open(await ben.takeTurn(QUICK));
    await ada.open(link);
    expect(await ada.list()).toEqual(['Ben 0–1, my turn', 'Benji 1–2, my turn']);
  });

  test('a third person, and the sender, store nothing of a reply', async () => {
    const { ben, link } = await twoRivals();
    const cy = await Friend.named('Cy');
    expect(await cy.open(link)).toBe('stranger');
    expect(await cy.repositories.rivalRecords(cy.id)).toEqual([]);
    expect(await ben.open(link)).toBe('rival');
    expect(await ben.list()).toEqual(['Ada 0–1, their turn']);
  });

  test('two profiles on one tablet can be rivals, and a link waits for its own', async () => {
    const ada = await Friend.named('Ada');
    const ben = new Friend(new Device('', ada.device.name));
    ben.device.profileId = (await createProfile(ben.device.db, { name: 'Ben' })).id;
    await ben.accept(await ada.challenge(QUICK), SLOW);
    const link = await ben.takeTurn(QUICK);
    expect(await ben.open(link)).toMatchObject({ name: 'Ada' });
    expect(await ada.list()).toEqual([]);
    await ada.open(link);
    expect(await ada.list()).toEqual(['Ben 1–0, my turn']);
    expect(await ben.list()).toEqual(['Ada 0–1, their turn']);
  });
});

test('removing every game changes no tally, and the game on offer still travels', async () => {
  const { ada, ben } = await twoRivals();
  for (const id of await ben.device.ids()) await ben.repositories.deleteGame(ben.id, id);
  expect(await ben.device.ids()).toEqual([]);
  expect(await ben.list()).toEqual(['Ada 0–1, their turn']);
  await ada.open(await ben.sendBack());
  await ada.playNext(SLOW);
  expect(await ada.list()).toEqual(['Ben 1–1, my turn']);
});

describe('ending', () => {
  test('either can end it, and the other learns that from a link', async () => {
    const { ada, ben, link } = await twoRivals();
    await ada.open(link);
    await ada.playNext(SLOW);
    await ada.end();
    await ben.open(await ada.sendBack());
    expect(await ada.list()).toEqual(['Ben 1–1, ended by me']);
    expect(await ben.list()).toEqual(['Ada 1–1, ended by rival']);

    await ben.accept(await ada.challenge(SLOW), QUICK);
    await ada.open(await ben.takeTurn(QUICK));
    expect(await ada.list()).toEqual(['Ben 0–1, my turn', 'Ben 1–1, ended by me']);
  });

  test('a link does not bring it back, but its game can begin a new one', async () => {
    const { ada, ben, link } = await twoRivals();
    await ada.open(link);
    await ada.end();
    await ada.open(await ben.sendBack());
    expect(await ada.list()).toEqual(['Ben 1–0, ended by me']);

    await ada.accept(`${PAGE}#${(await ada.rivalry()).declined?.code}`, SLOW);
    await ben.open(await ada.takeTurn(SLOW));
    expect(await ben.list()).toEqual(['Ada 0–1, ended by rival', 'Ada 1–0, my turn']);
  });
});

test('in a fair round the lower score wins if it is further above its own usual', async () => {
  const [ada, ben] = [await Friend.named('Ada'), await Friend.named('Ben')];
  for (const pace of [1900, 2000, 500]) await ada.playAlone(pace, HARD);
  await ben.accept(await ada.challenge(QUICK), SLOW);
  await ada.open(await ben.takeTurn(6000, EASY));
  expect((await ada.rivalry()).next).toMatchObject({ isFair: true });

  await ada.playNext(2000, HARD);
  const { rounds, next } = await ada.rivalry();
  expect(rounds[0]).toMatchObject({
    mine: { score: 30, percent: 94 },
    theirs: { score: 10, percent: 143 },
  });
  expect(next).toMatchObject({ isFair: true, deal: { settings: HARD } });
  await ben.open(await ada.takeTurn(2000));
  expect(await ben.list()).toEqual(['Ada 1–1, my turn']);
});

test('an export carries a rivalry to a new device, once, and an undo takes it back', async () => {
  const { ada, ben, link } = await twoRivals();
  await ada.open(link);
  const reply = await ada.takeTurn(SLOW);
  const file = await exportEverything(ben.device.db, await ben.profile());
  const [moved, other] = [await Friend.named('Ben'), await Friend.named('Cy')];
  const take = async (into: Friend, isOwn: boolean) =>
    importExport(into.device.db, await into.profile(), file, { isOwn }, () => {});

  await (await take(moved, true)).undo();
  expect(await moved.list()).toEqual([]);
  expect((await take(moved, true)).hasRivalries).toBe(true);
  expect((await take(moved, true)).hasRivalries).toBe(false);
  await moved.open(reply);
  expect(await moved.list()).toEqual(['Ada 1–1, my turn']);

  await take(other, false);
  expect(await other.list()).toEqual([]);
});
