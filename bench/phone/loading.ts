import buildRelease, { RELEASE_SITE } from '../../e2e/release/build';
import { median, printRatio } from '../support/figures';
import type { Bench } from './bench';
import { install, slowPage, visit, withPhone } from './phone';
import { serve } from './sites';

type Times = Awaited<ReturnType<typeof visit>>;

/** The median times of each address. They take turns, so that a busy moment slows them all. */
async function inTurns(
  urls: string[],
  runs: number,
  time: (url: string) => Promise<Times>,
): Promise<Record<string, Times>> {
  const visits = urls.map((): Times[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, url] of urls.entries()) visits[index].push(await time(url));
  }
  const medians = visits.map((all) => ({
    play: median(all.map(({ play }) => play)),
    controls: median(all.map(({ controls }) => controls)),
  }));
  return Object.fromEntries(urls.map((url, index) => [url, medians[index]]));
}

export async function firstVisit({ browser, sites, games, runs }: Bench): Promise<void> {
  const urls = [sites.baseline, ...games.map((game) => `${sites.app}/${game}`)];
  const times = await inTurns(urls, runs, (url) =>
    withPhone(browser, async (phone) => visit(await slowPage(phone), url)),
  );
  const baseline = times[sites.baseline].play;
  for (const game of games) {
    const { play, controls } = times[`${sites.app}/${game}`];
    printRatio(`First visit, until Play counts, ${game}`, { value: play, baseline, most: 0.75 });
    printRatio(`First visit, until every control works, ${game}`, {
      value: controls,
      baseline,
      most: 1.6,
    });
  }
}

export async function installedVisit({ browser, sites, games, runs }: Bench): Promise<void> {
  buildRelease();
  const release = await serve(RELEASE_SITE);
  const urls = games.flatMap((game) => [`${sites.app}/${game}`, `${release.url}/${game}`]);
  const times = await withPhone(browser, async (phone) => {
    for (const url of [sites.app, sites.baseline, release.url]) await install(phone, url);
    await phone.setOffline(true);
    return inTurns([sites.baseline, ...urls], runs, async (url) => {
      const page = await slowPage(phone, { online: false });
      return visit(page, url).finally(() => page.close());
    });
  }).finally(() => release.stop());
  const baseline = times[sites.baseline].play;
  for (const game of games) {
    const { play, controls } = times[`${sites.app}/${game}`];
    printRatio(`Installed, until Play counts, ${game}`, { value: play, baseline, most: 0.8 });
    printRatio(`Installed, until every control works, against the release, ${game}`, {
      value: controls,
      baseline: times[`${release.url}/${game}`].controls,
      most: 1,
    });
  }
}
