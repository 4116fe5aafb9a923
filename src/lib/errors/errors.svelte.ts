import { isStorageFailure } from './storage-failure';

/** Where caught errors go: a storage failure is shown to the player, and a bug is logged. */
export class ErrorReporter {
  /** True while IndexedDB is denied or full. */
  cannotSave: boolean = $state(false);

  constructor(private readonly logBug: (error: unknown) => void) {}

  report = (error: unknown): void => {
    if (isStorageFailure(error)) this.cannotSave = true;
    else this.logBug(error);
  };
}

export const errors = new ErrorReporter((error) => console.error(error));
