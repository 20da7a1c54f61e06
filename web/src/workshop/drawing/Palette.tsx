import { useEffect, useRef } from "preact/hooks";
import { Vignette } from "../../kit/controls/Dock";
import { Coach } from "../Coach";
import { words } from "../words";
import type { Bench } from "./bench";

/** "Next" leads through the guided tools, and from any other back to where it left off. */
export function ToolCoach({ bench }: { bench: Bench }) {
  const { draft } = bench;
  const [tool, things] = [bench.tool.value, bench.things.value];
  const guided = bench.tools.value.filter(({ isGuided }) => isGuided).map(({ id }) => id);
  const next = useRef<string | undefined>(undefined);
  if (tool.isGuided) next.current = tool.id;
  const onNext = () => {
    const id = tool.isGuided ? guided[guided.indexOf(tool.id) + 1] : next.current;
    draft.turnTo(id ? "draw" : "settings", id);
  };
  const [picked, held] = [bench.picked.value, things.find(draft.held.value)];
  const isMending = picked?.board === things.board && picked.tool === tool.id && !held;
  return <Coach text={isMending ? picked.sentence : tool.ask(things, held)} onNext={onNext} />;
}

export function Palette({ bench }: { bench: Bench }) {
  const [chosen, things] = [bench.tool.value, bench.things.value];
  const list = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const button = list.current?.querySelector("[aria-pressed=true]");
    button?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [chosen.id]);
  return (
    <fieldset class="palette reading" aria-label={words.palette} ref={list}>
      {bench.tools.value.map(({ id, name, picture, kind }) => {
        const count = kind ? things.ofKind(kind).length : id === "track" && things.spaces.length;
        return (
          <button
            key={id}
            type="button"
            aria-pressed={id === chosen.id}
            data-tool={id}
            onClick={() => bench.draft.turnTo("draw", id)}
          >
            <Vignette>{picture}</Vignette>
            <span>{name}</span>
            {!!count && <b>{count}</b>}
          </button>
        );
      })}
    </fieldset>
  );
}
