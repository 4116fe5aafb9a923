import { test, type BrowserContext } from '@playwright/test';
import { stream } from '../../src/lib/engine/random';
import { freshSeed } from '../../src/lib/engine/new-log';

/** Runs in the page. A cookie counts the deals, since it outlasts a reload and no test denies it. */
function dealInTurn({ start, length }: { start: number; length: number }) {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (values) => {
    // Ids have other lengths, and stay random.
    if (!(values instanceof Uint32Array) || values.length !== length)
      return getRandomValues(values);
    const dealt = Number(/\bdealt=(\d+)/.exec(document.cookie)?.[1] ?? 0);
    document.cookie = `dealt=${dealt + 1}; path=/`;
    const digits = (start + dealt).toString(36).padStart(length, '0');
    values.set([...digits].map((digit) => parseInt(digit, 36)));
    return values;
  };
}

/**
 * Gives a device the same deals in every run of a test, and other ones than any other device.
 * `--repeat-each` tries other deals.
 */
export async function fixSeeds(context: BrowserContext, device = 0) {
  const { title, repeatEachIndex } = test.info();
  const start = stream(title, `device-${device}`, repeatEachIndex).int(0, 2 ** 30) * 1000;
  await context.addInitScript(dealInTurn, { start, length: freshSeed().length });
}
