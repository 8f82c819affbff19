import { Button, html, useEffect, useLayoutEffect, useRef, useState } from "../../ui.js";

/** @typedef {import("../../ui.js").View} View */

const [least, most, step] = [0.05, 2, 1.25];
const toolsHeight = 36; // the margin under the paper
const legible = 0.7; // a diagram opens no smaller than this

/**
 * A window on a sheet, to pan and zoom. It pans by scrolling, so wheels, fingers and the focus move it as they do any page.
 * @param {{width: number, height: number, tools?: View, onBackground: () => void, children?: View}} props
 * @returns {View}
 */
export function Viewport({ width, height, tools, onBackground, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const scale = useRef(1);
  const [percent, setPercent] = useState(100);
  const parts = () => {
    const frame = /** @type {HTMLElement} */ (element.current);
    return { frame, paper: /** @type {HTMLElement} */ (frame.firstElementChild) };
  };

  /** The styles are set here so that the steps are not drawn again. @param {number} wanted @param {{x: number, y: number}} [still] The point of the screen that stays put. */
  const zoom = (wanted, still) => {
    const { frame, paper } = parts();
    const [outer, before] = [frame.getBoundingClientRect(), paper.getBoundingClientRect()];
    const { x, y } = still ?? { x: outer.x + outer.width / 2, y: outer.y + outer.height / 2 };
    const next = Math.min(most, Math.max(least, wanted));
    const growth = next / scale.current;
    scale.current = next;
    paper.style.setProperty("--zoom", String(next));
    const now = paper.getBoundingClientRect();
    frame.scrollBy(now.x + (x - before.x) * growth - x, now.y + (y - before.y) * growth - y);
    setPercent(Math.round(next * 100));
  };
  const fitting = () => Math.min(1, parts().frame.offsetWidth / width, (parts().frame.offsetHeight - toolsHeight) / height) * 0.98;

  useLayoutEffect(() => {
    const { frame, paper } = parts();
    zoom(Math.max(legible, Math.min(1, frame.clientWidth / width)));
    paper.querySelector("[tabindex]")?.scrollIntoView(/** @type {ScrollIntoViewOptions} */ ({ block: "nearest", inline: "center", container: "nearest" }));
    frame.scrollTop = 0;
  }, []);
  useEffect(() => {
    const { frame } = parts();
    const pinch = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoom(scale.current * Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
    };
    frame.addEventListener("wheel", pinch, { passive: false });
    return () => frame.removeEventListener("wheel", pinch);
  }, []);

  const grab = (/** @type {PointerEvent} */ down) => {
    const { frame } = parts();
    const onScrollbar = down.target === frame && (down.offsetX > frame.clientWidth || down.offsetY > frame.clientHeight);
    if (down.button !== 0 || onScrollbar || /** @type {Element} */ (down.target).closest("[tabindex], button")) return;
    const start = { x: frame.scrollLeft + down.x, y: frame.scrollTop + down.y };
    frame.setPointerCapture(down.pointerId);
    frame.onpointermove = ({ x, y, pointerType }) => pointerType === "mouse" && frame.scrollTo(start.x - x, start.y - y);
    frame.onpointerup = ({ x, y }) => Math.hypot(x - down.x, y - down.y) < 4 && onBackground();
    frame.onlostpointercapture = () => (frame.onpointermove = frame.onpointerup = null);
  };
  /** @type {Record<string, () => void>} */
  const keys = { "+": () => zoom(scale.current * step), "=": () => keys["+"](), "-": () => zoom(scale.current / step), 0: () => zoom(fitting()), 1: () => zoom(1) };
  const press = (/** @type {KeyboardEvent} */ event) => event.ctrlKey || event.metaKey || keys[event.key]?.();

  return html`<div class="viewport" onKeyDown=${press}>
    <div class="scroller" ref=${element} onPointerDown=${grab}>
      <div class="paper" style=${{ "--width": `${width}px`, "--height": `${height}px` }}><div class="sheet">${children}</div></div>
    </div>
    <div class="tools">
      <${Button} kind="quiet" small icon="minus" label="Zoom out" onClick=${keys["-"]} />
      <${Button} kind="quiet" small label="Actual size" onClick=${keys[1]}>${percent}%<//>
      <${Button} kind="quiet" small icon="plus" label="Zoom in" onClick=${keys["+"]} />
      <${Button} kind="quiet" small icon="fit" label="Fit" onClick=${keys[0]} />
      ${tools}
    </div>
  </div>`;
}
