// Runs in the service worker, beside Workbox. The precache has no language, so this keeps those in use.
import { partFile, WHOLE, type Part } from '../locales/parts';
import { cacheNameOf, HOLD_LANGUAGES, listAddressOf, readLanguagesInUse } from './language-cache';

interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The types of a worker cannot share a program with those of a page.
declare const self: {
  registration: { scope: string };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
/** From the build: each language's whole catalogue and then its fonts, relative to the scope. */
declare const __LANGUAGE_FILES__: Record<string, string[] | undefined>;

const FILES = __LANGUAGE_FILES__;
const { scope } = self.registration;
const openCache = (): Promise<Cache> => caches.open(cacheNameOf(scope));
const filesOf = (language: string): string[] => (FILES[language] ?? []).map((file) => scope + file);

function held(address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName: cacheNameOf(scope), ignoreVary: true });
}

/** The language of a whole catalogue, from this build or any other. */
function languageAt(address: string): string | undefined {
  return Object.keys(FILES).find((language) => address.endsWith(`/${partFile(language, WHOLE)}`));
}

async function download(address: string): Promise<Response> {
  const response = await fetch(address);
  // A captive portal answers everything with a page of its own.
  const isSound = languageAt(address)
    ? ((await response.clone().json()) as Partial<Part>).messages
    : !response.headers.get('content-type')?.includes('html');
  if (!response.ok || !isSound) throw new Error(`${address} could not be downloaded.`);
  return response;
}

async function hold(address: string): Promise<void> {
  if (!(await held(address))) await (await openCache()).put(address, await download(address));
}

async function holdLanguagesInUse(): Promise<void> {
  await Promise.all((await readLanguagesInUse(scope)).flatMap(filesOf).map(hold));
}

/** Keys do not change between builds, so another build's catalogue lacks only the new messages. */
async function anyCatalogue(language: string | undefined): Promise<Response> {
  const requests = await (await openCache()).keys();
  const other = requests.findLast(({ url }) => language && languageAt(url) === language);
  return (other && (await held(other.url))) ?? Response.error();
}

async function answer(address: string): Promise<Response> {
  return (await held(address)) ?? download(address).catch(() => anyCatalogue(languageAt(address)));
}

async function dropWhatIsUnused(): Promise<void> {
  if (!(await caches.has(cacheNameOf(scope)))) return;
  const languages = await readLanguagesInUse(scope);
  const wanted = [listAddressOf(scope), ...languages.flatMap(filesOf)];
  const cache = await openCache();
  const addresses = (await cache.keys()).map(({ url }) => url);
  // A language that was chosen while this update waited may be here only in its older form.
  if (!wanted.every((address) => addresses.includes(address))) return;
  const unused = addresses.filter((address) => !wanted.includes(address));
  await Promise.all(unused.map((address) => cache.delete(address, { ignoreVary: true })));
}

// A failure fails the install, and the version in charge stays.
self.addEventListener('install', (event) => event.waitUntil(holdLanguagesInUse()));
self.addEventListener('activate', (event) => event.waitUntil(dropWhatIsUnused()));

self.addEventListener('message', (event) => {
  if ((event.data as { type?: string } | null)?.type !== HOLD_LANGUAGES) return;
  const reply = (holds: boolean) => (): void => event.ports[0]?.postMessage(holds);
  event.waitUntil(holdLanguagesInUse().then(reply(true), reply(false)));
});

const OWN_FILES = new Set(Object.keys(FILES).flatMap(filesOf));
self.addEventListener('fetch', (event) => {
  const { url } = event.request;
  if (OWN_FILES.has(url) || (url.startsWith(scope) && languageAt(url)))
    event.respondWith(answer(url));
});
