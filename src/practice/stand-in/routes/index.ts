import { Refusal } from '../refusals.ts';
import { applicationRoutes } from './application.ts';
import { channelRoutes } from './channels.ts';
import { messageRoutes } from './messages.ts';
import { responseRoutes } from './responses.ts';
import type { Request } from './route.ts';
import { webhookRoutes } from './webhooks.ts';

const ROUTES = Object.entries({
  ...responseRoutes,
  ...messageRoutes,
  ...webhookRoutes,
  ...channelRoutes,
  ...applicationRoutes,
}).map(([route, handle]) => ({ pattern: new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`), handle }));

/** These carry their credential in the path, and take no Authorization header. */
export const hasOwnToken = (route: string): boolean => /^\w+ \/(interactions|webhooks)\//.test(route);

export function handle(route: string, request: Request): unknown {
  for (const { pattern, handle } of ROUTES) {
    const match = pattern.exec(route);
    if (match) return handle(request, ...match.slice(1));
  }
  throw new Refusal('unknownRoute');
}
