/** Keeps the whole site for use offline. A version serves only once all its files have arrived. */

import { precacheAndRoute } from "workbox-precaching";

/** tools/site writes this list, with each file's hash, at the top of the built script. */
declare const FILES: Parameters<typeof precacheAndRoute>[0];
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

// A shared link may have gained a query on its way.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
addEventListener("message", () => skipWaiting());
addEventListener("activate", () => clients.claim());
