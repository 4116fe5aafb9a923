// Decides which messages are downloaded with which code.
import { keyOf } from '../../src/lib/locales/parts.ts';

export interface Chunk {
  imports: string[];
  dynamicImports: string[];
  /** The ids of the messages in its own modules. */
  messages: string[];
}

export interface NamedPart {
  name: string;
  ids: string[];
}

/** Fewer messages are cheaper to repeat in several parts than to fetch by themselves. */
const WORTH_SHARING = 20;

/** The chunk, and all that it imports statically. */
function filesLoadedBy(chunks: Record<string, Chunk>, file: string): string[] {
  const files = new Set([file]);
  for (const next of files) chunks[next].imports.forEach((imported) => files.add(imported));
  return [...files];
}

export function messagesLoadedBy(chunks: Record<string, Chunk>, file: string): Set<string> {
  return new Set(filesLoadedBy(chunks, file).flatMap((one) => chunks[one].messages));
}

/** Named by what it holds, so that it can be cached for ever. */
export function named(messages: Iterable<string>): NamedPart {
  const ids = [...new Set(messages)].sort();
  return { name: keyOf(ids.join()), ids };
}

/**
 * The parts that each `import()` must wait for, by the file that it imports. They leave out `base`,
 * and whatever every importer of that file has loaded already.
 */
export function splitMessages(
  chunks: Record<string, Chunk>,
  base: Set<string>,
): Map<string, NamedPart[]> {
  const files = Object.keys(chunks);
  const loaded = new Map(files.map((file) => [file, messagesLoadedBy(chunks, file)]));
  const imported = new Set(files.flatMap((file) => chunks[file].imports));
  const parts = new Map<string, NamedPart[]>();
  for (const [file, messages] of loaded) {
    const importers = files.filter((other) => chunks[other].dynamicImports.includes(file));
    const lacking = [...messages].filter(
      (id) => !base.has(id) && importers.some((other) => !loaded.get(other)?.has(id)),
    );
    const shared = filesLoadedBy(chunks, file)
      .filter((other) => imported.has(other))
      .map((other) => named(chunks[other].messages.filter((id) => !base.has(id))))
      .filter(({ ids }) => ids.filter((id) => lacking.includes(id)).length >= WORTH_SHARING);
    const rest = named(lacking.filter((id) => !shared.some(({ ids }) => ids.includes(id))));
    if (lacking.length > 0) parts.set(file, rest.ids.length > 0 ? [...shared, rest] : shared);
  }
  return parts;
}
