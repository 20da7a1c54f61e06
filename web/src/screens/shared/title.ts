import { useEffect } from "preact/hooks";
import { words } from "../../words";

/** Names the browser's tab after a screen, for as long as that is shown. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${words.name}`;
    return () => {
      document.title = words.name;
    };
  }, [title]);
}
