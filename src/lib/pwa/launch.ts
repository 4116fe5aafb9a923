// What every page starts once it has painted.
import { mount } from 'svelte';
import { watchLocks } from '../gate/watch-locks';
import { followLanguage } from '../profiles/language/follow.svelte';
import { startSync } from '../sync/start';
import { followWithManifest } from './manifest-link.svelte';
import Notices from './Notices.svelte';
import { worker } from './worker.svelte';

export function launch(): typeof worker {
  mount(Notices, { target: document.body, anchor: document.body.firstChild ?? undefined });
  followLanguage();
  followWithManifest();
  watchLocks();
  startSync();
  // A browser that refuses a worker, in a private window or a frame, still plays online.
  worker.register().catch(() => undefined);
  return worker;
}
