import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { createHash } from 'node:crypto';
import type { ServerSettings } from '../settings';

const INLINE_SCRIPT = /<script(?![^>]*\ssrc=)[^>]*>([\s\S]*?)<\/script>/g;
const EMBED = /^\/embed\/[a-z0-9-]+(\.html)?(\?|$)/;

export function scriptHashes(html: string): string[] {
  // A browser turns every line end into LF before it hashes a script.
  return [...html.replace(/\r\n?/g, '\n').matchAll(INLINE_SCRIPT)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}

export function contentPolicy(url: string, hashes: string[] = []): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(' '),
    // Each page carries its own styles, so that no stylesheet blocks its paint.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    // A small sound is bundled as a data address, and fetched from there.
    "connect-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(EMBED.test(url) ? [] : ["frame-ancestors 'none'"]),
  ].join('; ');
}

export async function registerHeaders(
  app: FastifyInstance,
  settings: ServerSettings,
): Promise<void> {
  const isHttps = settings.publicUrl?.startsWith('https:') ?? false;
  await app.register(helmet, {
    contentSecurityPolicy: false,
    frameguard: false,
    hsts: isHttps && { includeSubDomains: false },
    // Over plain HTTP a browser ignores these two, with a warning in its console.
    crossOriginOpenerPolicy: isHttps,
    originAgentCluster: isHttps,
  });
  app.addHook('onRequest', async (request, reply) => {
    reply.header('content-security-policy', contentPolicy(request.url));
    reply.header('permissions-policy', 'camera=(), microphone=(), geolocation=()');
  });
  // There are no cookies, so another origin can act only with a token that it was given.
  await app.register(cors, { origin: '*', methods: ['GET', 'POST'], maxAge: 86_400 });
}
