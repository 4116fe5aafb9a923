// All that the first screens need from IndexedDB, as one chunk that loads after the first paint.
import { database } from './database';
import { abortOnLeaving } from './leaving';
import { coreRepositories } from './repositories/core';

abortOnLeaving(database);

export const repositories = coreRepositories(database);
