interface StoreDump {
  name: string;
  keyPath: string | string[];
  indexes: { name: string; keyPath: string | string[] }[];
  rows: unknown[];
}

export interface DatabaseDump {
  version: number;
  stores: StoreDump[];
}

/** With IndexedDB alone, so that today's schema has no say in it. */
export function restoreDatabase(name: string, { version, stores }: DatabaseDump): Promise<void> {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((done) => (opening.onsuccess = () => done(opening.result.close())));
}
