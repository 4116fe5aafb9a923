import { dev } from '$app/environment';
import { base } from '$app/paths';
import { Workbox } from 'workbox-window';
import { holdsLanguages, listLanguagesInUse, watchLanguagesInUse } from './languages-in-use.svelte';

/** The service worker as this tab sees it. Only `takeUpdate` ever reloads, and only this tab. */
class Worker {
  isReadyOffline: boolean = $state(false);
  hasUpdate: boolean = $state(false);
  /** Another tab took an update, so files that this tab has not loaded yet may be gone. */
  isOutdated = false;

  #workbox: Workbox | undefined;
  #registration: ServiceWorkerRegistration | undefined;
  #wasAsked = false;
  #checks = 0;

  async register(): Promise<void> {
    if (dev || !('serviceWorker' in navigator)) return;
    this.isReadyOffline = navigator.serviceWorker.controller !== null;
    const workbox = (this.#workbox = new Workbox(`${base}/sw.js`));
    const check = (): void => void this.#check();
    workbox.addEventListener('installed', check);
    workbox.addEventListener('waiting', check);
    workbox.addEventListener('controlling', () => this.#onNewController());
    // A worker reads the list as it installs.
    await listLanguagesInUse().catch(() => undefined);
    this.#registration = await workbox.register({ immediate: true });
    watchLanguagesInUse(check);
    addEventListener('online', check);

    // An installed app can stay open for weeks without one navigation.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) return;
      // Workbox follows only the first late update, and that one's download may have failed.
      check();
      workbox.update().catch(() => undefined);
    });
  }

  /** Has each worker fetch the languages in use, and offers an update once it holds them. */
  async #check(): Promise<void> {
    const { installing, waiting, active } = this.#registration ?? {};
    const check = ++this.#checks;
    for (const other of [installing, active]) if (other) void holdsLanguages(other);
    // A first worker waits too, for a moment, but with none in charge before it.
    if (!waiting || !this.isReadyOffline) return;
    const holds = await holdsLanguages(waiting);
    if (check === this.#checks) this.hasUpdate = holds || this.isOutdated;
  }

  takeUpdate(): void {
    this.#wasAsked = true;
    if (this.isOutdated) location.reload();
    else this.#workbox?.messageSkipWaiting();
  }

  #onNewController(): void {
    if (this.#wasAsked) return location.reload();
    if (this.isReadyOffline) this.isOutdated = this.hasUpdate = true;
    this.isReadyOffline = true;
  }
}

export const worker = new Worker();
