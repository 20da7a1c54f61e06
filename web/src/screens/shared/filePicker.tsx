import type { VNode } from "preact";
import { useRef } from "preact/hooks";

/** A hidden input to render, and the function that opens it. The same file can be picked again. */
export function useFilePicker(use: (file: File) => void, accept?: string): [VNode, () => void] {
  const input = useRef<HTMLInputElement>(null);
  const hidden = (
    <input
      type="file"
      accept={accept}
      hidden
      ref={input}
      onChange={({ currentTarget }) => {
        const [file] = currentTarget.files ?? [];
        if (file) use(file);
        currentTarget.value = "";
      }}
    />
  );
  return [hidden, () => input.current?.click()];
}
