import { useSignal } from "@preact/signals";
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { RoundButton } from "../controls/RoundButton";
import { type Box, boxAround, type Point, shifted } from "../geometry";
import { Fingers, type Target } from "../input/targets";
import { words } from "../words";
import { frame, type Size, scaleToFit, useCamera } from "./camera";
import { type Fitted, fit } from "./fitting";

interface Props<T> {
  label: string;
  /** The whole board. Scenery may go on beyond it. */
  board: Box;
  /** Where the action is. The camera keeps every target in view as well. */
  focus: Box;
  /** The pixels to a board unit that a finger needs. A screen that gives fewer zooms to `focus`. */
  needs: number;
  targets: T[];
  bystanders?: Fingers["bystanders"];
  onPoint?: Fingers["onPoint"];
  /** Hears the stage's size in pixels, at first and whenever it changes. */
  onSize?(size: Size): void;
  /** The scenery. It is drawn behind, and is not painted again when something moves before it. */
  backdrop: ComponentChildren;
  /** `Layer`s between the backdrop and the board, and in front of both. */
  under?: ComponentChildren;
  over?: ComponentChildren;
  /** Draws the board, given the targets as they are after fitting them to a finger. */
  children(targets: Fitted<T>[]): ComponentChildren;
}

const ZOOM_BUTTON_PX = 52;
const ARROWS: Record<string, Point> = {
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
};

const isShown = (target: Target) => !target.shortCut;
const takesFocus = (target: Target) => isShown(target) || target.spare;

function withTargets(focus: Box, targets: Target[]): Box {
  const corners = targets
    .filter(isShown)
    .flatMap((target) =>
      [-1.25, 1.25].map((side) => shifted(target, side * target.radius, side * target.radius)),
    );
  return boxAround([focus, shifted(focus, focus.width, focus.height), ...corners], 0);
}

function onKey(event: TargetedKeyboardEvent<SVGCircleElement>, target: Target): void {
  const way = ARROWS[event.key];
  if (way && event.shiftKey && target.nudge) {
    target.nudge(way);
  } else if (way) {
    const all = [...(event.currentTarget.parentElement?.querySelectorAll("circle") ?? [])];
    all.at((all.indexOf(event.currentTarget) + way.x + way.y) % all.length)?.focus();
  } else if ((event.key === "Enter" || event.key === " ") && !event.repeat) {
    target.act();
  } else {
    return;
  }
  event.preventDefault();
}

/** The board: an SVG with a camera, and with targets for fingers, the mouse and the keyboard. */
export function Stage<T extends Target>({
  label,
  board,
  focus,
  needs,
  targets: wanted,
  bystanders = [],
  onPoint,
  onSize,
  backdrop,
  under,
  over,
  children,
}: Props<T>) {
  const holder = useRef<HTMLDivElement>(null);
  const screen = useSignal<Size>({ width: innerWidth, height: innerHeight });
  const overview = useSignal(false);
  const fingers = useMemo(() => new Fingers(), []);
  fingers.bystanders = bystanders;
  fingers.onPoint = onPoint;

  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const measure = () => {
      screen.value = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
      onSize?.(screen.peek());
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const cramped = scaleToFit(board, screen.value) < needs;
  const framing = (shown: Box) =>
    frame(board, shown, screen.value, needs * 1.15, cramped ? ZOOM_BUTTON_PX : 0);
  const action = framing(cramped ? withTargets(focus, wanted) : board);
  const scene = useCamera((overview.value ? framing(board) : action).view, screen.value);
  // The overview is for looking round, so nothing on the board shifts for it.
  const targets = fit(wanted, action.room, action.scale);
  fingers.targets = targets;

  return (
    <div class="stage" data-board="" ref={holder}>
      <div class="scene" ref={scene}>
        <svg class="backdrop" aria-hidden="true">
          {backdrop}
        </svg>
        <div class="layers">{under}</div>
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset. */}
        <svg class="board" role="group" aria-label={label} {...fingers.handlers}>
          {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in the picture takes focus. */}
          <g aria-hidden="true" pointer-events="none">
            {children(targets)}
            {targets
              .filter(({ id, shortCut }) => shortCut && fingers.held.value.includes(id))
              .map(({ id, x, y, radius }) => (
                <circle key={id} class="held" cx={x} cy={y} r={radius} />
              ))}
          </g>
          <g>
            {targets.filter(takesFocus).map((target) => (
              // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
              <circle
                key={target.id}
                class={isShown(target) ? "target" : "target dot"}
                role="button"
                tabindex={0}
                aria-label={target.label}
                aria-pressed={target.picked}
                data-choice={target.choice}
                data-target={target.id}
                data-pressed={fingers.held.value.includes(target.id) ? "" : undefined}
                cx={target.x}
                cy={target.y}
                r={target.radius}
                onFocus={target.onFocus}
                onKeyDown={(event) => onKey(event, target)}
                onClick={(event) => event.detail === 0 && target.act()}
              />
            ))}
          </g>
        </svg>
        <div class="layers">{over}</div>
      </div>
      {cramped && (
        <RoundButton
          icon={overview.value ? ZoomIn : ZoomOut}
          label={overview.value ? words.zoomIn : words.zoomOut}
          onPress={() => {
            overview.value = !overview.value;
          }}
        />
      )}
    </div>
  );
}
