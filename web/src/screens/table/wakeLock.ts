import { useEffect } from "preact/hooks";

/** Keeps the screen on during a game. Plain http has no such thing, and plays on without. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser takes the lock away whenever the page is hidden.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
