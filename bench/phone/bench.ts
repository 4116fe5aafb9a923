import type { Browser } from '@playwright/test';
import type { Sites } from './sites';

/** What every part of the benchmark is given. */
export interface Bench {
  browser: Browser;
  sites: Sites;
  /** The ids of the games to measure. */
  games: string[];
  runs: number;
}
