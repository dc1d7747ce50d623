import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useEditorState } from '../store/context.js';
import { decorateFindings, decorateHeat, decorateRoute, decorateSelection } from './annotations.js';
import { useCanvas, useCanvasState } from './canvas.js';
import { definitionsFor, drawFully, drawQuickly, type FloorDrawing } from './drawing.js';
import { GesturePreview } from './gesture-preview.js';
import { Handles } from './handles.js';
import { onKey } from './keys.js';
import { FindingMarks, FloorBeyond, OverlayMarks, Rings } from './marks.js';
import { NameBox } from './name-box.js';
import { attachDragging, isPan, onClick, onDoubleClick, onHover } from './pointer.js';

/** Below this scale no word can be read, and leaving them out makes a large map much quicker. */
const MIN_WORDS_SCALE = 0.25;
const GROUND_MARGIN = 400;
/** How long after an edit the lines that were left are found. */
const PAUSE_MS = 200;

function useFloorDrawing(): FloorDrawing {
  const picture = useCanvasState((state) => state.picture);
  const placement = useCanvasState((state) => state.placement);
  const floor = useCanvasState((state) => state.floor);
  const isBusy = useCanvasState(({ naming, gesture }) => naming !== undefined || gesture !== undefined);
  // Beside the other tabs, the author is placing the items and must see where they start.
  const play = useEditorState(({ tab, overlays }) => (tab === 'play' ? overlays.itemsInPlay : undefined));
  const last = useRef<FloorDrawing>(undefined);
  const quick = useMemo(
    () => drawQuickly({ picture: { ...picture, play }, placement, floor }, last.current),
    [picture, play, placement, floor],
  );
  const [full, setFull] = useState<FloorDrawing>();
  const drawing = full?.scene === quick.scene ? full : quick;
  useEffect(() => {
    last.current = drawing;
    if (drawing.isFinished || isBusy) return undefined;
    const timer = setTimeout(() => setFull(drawFully(drawing.scene)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [drawing, isBusy]);
  return drawing;
}

function Drawing(): ReactNode {
  const { elements } = useCanvas();
  const group = useRef<SVGGElement>(null);
  const { scene, parts } = useFloorDrawing();
  const { picture } = scene;
  const findings = useEditorState(({ proof }) => proof?.report.diagnostics);
  const selection = useEditorState((state) => state.selection);
  const route = useEditorState(({ overlays }) => overlays.route);
  const heat = useEditorState(({ overlays }) => overlays.heat);
  useLayoutEffect(() => elements.show(group.current!, parts), [elements, parts]);
  // After every render, since new elements need their classes too.
  useLayoutEffect(() => {
    const decorators = [
      decorateFindings(picture, findings ?? []),
      decorateHeat(picture, heat),
      decorateRoute(route),
      decorateSelection(selection),
    ];
    elements.decorate((part) => decorators.flatMap((decorate) => decorate(part)));
  });
  return <g ref={group} />;
}

function Definitions(): ReactNode {
  const grid = useCanvasState(({ placement }) => placement.grid);
  const markup = useMemo(() => ({ __html: definitionsFor(grid) }), [grid]);
  return <g dangerouslySetInnerHTML={markup} />;
}

/** Unseen, but with one shape under all the rest, Chromium does not weigh a layer for each room in every frame. */
function Ground(): ReactNode {
  const { grid, cells } = useCanvasState((state) => state.placement);
  return cells.size > 0 && <rect className="canvas-ground" {...grid.boundsOf([...cells.values()], GROUND_MARGIN)} />;
}

/** The part of the pane that pans and zooms. */
export function Surface({ isEditable }: { readonly isEditable: boolean }): ReactNode {
  const canvas = useCanvas();
  const naming = useCanvasState((state) => state.naming);
  const isDistant = useCanvasState(({ scale }) => scale < MIN_WORDS_SCALE);
  const element = useRef<HTMLDivElement>(null);
  const moved = useRef<HTMLDivElement>(null);
  const scaled = useRef<HTMLDivElement>(null);
  const isFitted = useCanvasState((state) => state.isFitted);
  useLayoutEffect(() => {
    attachDragging(canvas, element.current!);
    canvas.viewport.attach(element.current!, moved.current!, scaled.current!, (event) => isPan(canvas, event));
    canvas.fit();
    canvas.set({ isFitted: true });
  }, [canvas]);
  return (
    <div
      ref={element}
      className="canvas-surface"
      role="application"
      aria-label="Rooms and exits"
      aria-description="Arrow keys select a room. Press the question mark for all the keys."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
      tabIndex={0}
      onKeyDown={(event) => onKey(canvas, event)}
      onClick={(event) => onClick(canvas, event)}
      onDoubleClick={(event) => onDoubleClick(canvas, event)}
      onPointerMove={(event) => onHover(canvas, event)}
      onPointerLeave={() => canvas.set({ hovered: undefined })}
    >
      <div ref={moved} className="canvas-moved">
        <div ref={scaled} className="canvas-scaled">
          <svg className={isDistant ? 'map is-distant' : 'map'} aria-hidden>
            <Definitions />
            <Ground />
            <FloorBeyond />
            <Rings />
            {isFitted && <Drawing />}
            <OverlayMarks />
            <FindingMarks />
            <GesturePreview />
          </svg>
          {isEditable && <Handles />}
          {naming !== undefined && <NameBox key={naming} id={naming} />}
        </div>
      </div>
    </div>
  );
}
