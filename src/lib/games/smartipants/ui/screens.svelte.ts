type Screens = typeof import('./lazy');

let screens: Screens | undefined = $state.raw();

export async function loadScreens(): Promise<Screens> {
  return (screens = await import('./lazy'));
}

/** The lazy screens, once they are here. Whoever asks first starts the download. */
export function lazyScreens(): Screens | undefined {
  // The host reports a download that failed.
  if (!screens && !import.meta.env.SSR) loadScreens().catch(() => undefined);
  return screens;
}
