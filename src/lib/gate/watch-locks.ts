// The only part of the gate that an ordinary device loads.
import { storage } from '../storage/device-storage';
import { writeLocal } from '../storage/local';
import { locksOf, type Locks } from '../storage/profiles/locks';
import { stage } from '../ui/stage.svelte';

let gate: Promise<typeof import('./start')> | undefined;

/** On a gated device, nothing is pressed and no game starts until the gate is up. */
function release(): void {
  document.body.inert = false;
  stage.hasReadLocks = true;
}

async function follow(locks: Locks): Promise<void> {
  const isGated = locks.device !== undefined || locks.pins.length > 0;
  if (isGated) gate ??= import('./start');
  if (gate || document.body.inert) writeLocal('gated', isGated);
  if (gate) (await gate).showGate(locks);
  release();
}

/** Call once, after the first paint. */
export function watchLocks(): void {
  const fail = (error: unknown): void => {
    storage.errors.report(error);
    release();
  };
  storage.open().then(({ subscribe, use }) => {
    subscribe(
      () => use(locksOf),
      (locks) => void follow(locks).catch(storage.errors.report),
      fail,
    );
  }, fail);
}
