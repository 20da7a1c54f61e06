/** Caches the site, and lets a new version in while every tab is on the home screen. */

import { effect, signal } from "@preact/signals";
import { route } from "../route";
import { progress } from "./engine";

/** Each tab shares this lock while it is away from the home screen. */
const IN_USE = "tidebox-in-use";

export const offline = signal<"saving" | "ready" | "failed">("saving");
let registration: ServiceWorkerRegistration | undefined;

function switchIfIdle(): void {
  const waiting = registration?.waiting;
  if (!waiting) return;
  void navigator.locks.request(IN_USE, { ifAvailable: true }, (idle) => {
    if (idle) waiting.postMessage("take over");
  });
}

function followDownload(): void {
  const coming = registration?.installing;
  coming?.addEventListener("statechange", () => {
    if (coming.state === "redundant" && !registration?.active) offline.value = "failed";
    switchIfIdle();
  });
}

async function register(): Promise<void> {
  offline.value = navigator.serviceWorker?.controller ? "ready" : "saving";
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
    registration.onupdatefound = followDownload;
    followDownload();
    switchIfIdle();
    await navigator.serviceWorker.ready;
    offline.value = "ready";
    await registration.update();
  } catch {
    // With no network, a site that is cached already has nothing to report.
    if (offline.value !== "ready") offline.value = "failed";
  }
}

export function keepOffline(): void {
  let isControlled = Boolean(navigator.serviceWorker?.controller);
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });
  effect(() => {
    if (route.value.screen === "home") return undefined;
    // Only now is there something to lose, and Firefox asks the user.
    if (route.value.screen === "table") void navigator.storage?.persist?.();
    let leave = () => {};
    const left = new Promise<void>((resolve) => {
      leave = resolve;
    });
    void navigator.locks?.request(IN_USE, { mode: "shared" }, () => left).then(switchIfIdle);
    return leave;
  });
  // After the engine, so that its files come from the browser's cache and not a second time.
  effect(() => void ((progress.value === 1 || isControlled) && !registration && register()));
  // A home-screen app is seldom loaded anew, so it looks for a new version when it returns.
  document.addEventListener("visibilitychange", () => document.hidden || register());
  addEventListener("online", register);
}
