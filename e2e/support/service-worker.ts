import type { BrowserContext } from '@playwright/test';

declare global {
  interface Window {
    installsApp?: boolean;
  }
}

/** Precaching the whole app costs seconds, so only a test that calls `installApp` gets a worker. */
export async function holdBackWorker(context: BrowserContext) {
  await context.addInitScript(() => {
    if (!('ServiceWorkerContainer' in window)) return;
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...script) {
      return window.installsApp ? register.apply(this, script) : new Promise(() => {});
    };
  });
}

export async function allowWorker(context: BrowserContext) {
  await context.addInitScript(() => void (window.installsApp = true));
}
