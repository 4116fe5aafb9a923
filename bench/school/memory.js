// Loaded into the server, to print its memory once a second.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  setInterval(() => {
    const { rss, heapUsed } = process.memoryUsage();
    console.log(`memory ${Date.now()} ${rss} ${heapUsed}`);
  }, 1000).unref();
}
