// How much a long history slows the app down. It measures the build in build/.
import { plantGames, sampleGame } from '../../e2e/support/history';
import { startStaticHost } from '../../e2e/support/static-host';
import { range } from '../../src/lib/engine/random';
import { medians, printNote, printRatio, rounded } from '../support/figures';
import { startDevice, type Device } from './device';

const DAY = 86_400_000;
const GAMES = ['calculete', 'numbernauts', 'smartipants', 'math-race', 'cognizance'];
const GAMES_A_DAY = 25;

const HISTORY = '[data-testid=history] li';
const STREAK = '[data-testid=streak]';
const KNOWN = '[data-testid=known]';
const TOP_FIVE = '[data-testid=top-five] li, [data-testid=top-five] + p';

// Each day has the same games, played by bots, and no day is missed.
const oneDay = range(1, GAMES_A_DAY).map((index) =>
  sampleGame(GAMES[index % GAMES.length], `seed${index}`, {
    startedAt: Date.now() - index * 60_000,
  }),
);

const host = await startStaticHost();
const devices: Device[] = [];

async function deviceWith(games: number): Promise<Device> {
  const device = await startDevice(host.url);
  devices.push(device);
  await plantGames(device.page, oneDay, { copies: games / GAMES_A_DAY, spacing: DAY });
  return device;
}

async function progressAfterAGame(device: Device): Promise<number> {
  await plantGames(device.page, [sampleGame('calculete', 'latest')]);
  return device.timeToOpen('/progress', HISTORY);
}

try {
  const [none, few, some, many] = [
    await deviceWith(0),
    await deviceWith(100),
    await deviceWith(1000),
    await deviceWith(10_000),
  ];

  const openLearn = (device: Device): Promise<number> =>
    device.timeToOpen('/learn', KNOWN, 'cache');
  const [firstFew, firstMany] = [await openLearn(few), await openLearn(many)];
  const learn = await medians({ value: () => openLearn(many), baseline: () => openLearn(few) });
  printRatio('/learn with 10,000 games, against 100', { ...learn, most: 1.2 });
  printNote(
    `Its very first visit works out the learner: ${rounded(firstMany)} ms against ${rounded(firstFew)} ms, in one run.`,
  );

  const today = await medians({
    value: () => many.timeToOpen('/', STREAK),
    baseline: () => few.timeToOpen('/', STREAK),
  });
  printRatio('Home with its lesson and streak, with 10,000 games, against 100', {
    ...today,
    most: 1.2,
  });

  const home = await medians({
    value: () => many.timeToOpen('/', 'a[href$=cognizance] .figure'),
    baseline: () => none.timeToOpen('/', 'li:nth-child(5)'),
  });
  printRatio('Home with 10,000 games, against none', { ...home, most: 1.2 });

  const start = await medians({
    value: () => many.timeToOpen('/calculete', TOP_FIVE),
    baseline: () => none.timeToOpen('/calculete', TOP_FIVE),
  });
  printRatio('A start view with 10,000 games, against none', { ...start, most: 1.2 });

  const [coldSome, coldMany] = [
    await some.timeToOpen('/progress', HISTORY),
    await many.timeToOpen('/progress', HISTORY),
  ];
  const progress = await medians({
    value: () => progressAfterAGame(many),
    baseline: () => progressAfterAGame(some),
  });
  printRatio('/progress after a new game with 10,000 games, against 1,000', {
    ...progress,
    most: 2,
  });
  printNote(
    `Its very first visit builds the cache: ${rounded(coldMany)} ms against ${rounded(coldSome)} ms, in one run.`,
  );
} finally {
  await Promise.all(devices.map((device) => device.close()));
  host.stop();
}
