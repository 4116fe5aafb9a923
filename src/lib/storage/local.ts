// `localStorage` throws where storage is denied or full. It only holds copies, so that is no loss.

/** An embedded game is a guest's, so it keeps clear of the device's profiles. */
export const STORAGE_NAME = globalThis.location?.pathname.includes('/embed/')
  ? 'pocketwits-embed'
  : 'pocketwits';

export function readLocal<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`${STORAGE_NAME}.${key}`) ?? 'null') as T | null;
  } catch {
    return null;
  }
}

/** Forgets every copy whose key ends in `.${profileId}`. */
export function forgetLocalsOf(profileId: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      const isOwn = key.startsWith(`${STORAGE_NAME}.`) && key.endsWith(`.${profileId}`);
      if (isOwn) localStorage.removeItem(key);
    }
  } catch {
    // Where storage is denied, there is nothing to forget.
  }
}

export function writeLocal(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`${STORAGE_NAME}.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
