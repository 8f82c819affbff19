// An intent or a flow as a diagram, on which its steps are edited.

import { Button, Failure, html, Notice, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../../ui.js";
import { say, useWhole } from "../form/tree.js";
import { Diagram } from "./diagram.js";
import { NewStep, Shortcuts } from "./dialogs.js";
import { neighbour, useEditing } from "./editing.js";
import { figuresOn, useFunnel } from "./figures.js";
import { graphOf, problemsByBox } from "./graph.js";
import { Inspector } from "./inspector.js";
import { layOut, outlineOf } from "./layout.js";
import { useWritten } from "./shorthand.js";
import { after, withOrigins } from "./steps.js";
import { shownTraces, trailOn } from "./trail.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("./graph.js").Box} Box */
/** @typedef {Omit<import("../form/tree.js").Part, "words"> & {path: string, locked: boolean}} Props path is the intent's, such as intents.pay. */

/** @param {Props} props @returns {View} */
export function Canvas(props) {
  const intent = useMemo(() => withOrigins(props.value), [props.value]);
  const { written, error } = useWritten(intent);
  const last = useRef(written);
  last.current = written ?? last.current; // it stays up while the last step's removal is looked into
  if (error) return html`<${Failure} error=${error} />`;
  return last.current ? html`<${Board} ...${props} value=${intent} written=${last.current} />` : html`<div class="spinner" />`;
}

/** @param {Props & {written: import("./shorthand.js").Written}} props @returns {View} */
function Board({ written, path, locked, shape, value, onChange, problems }) {
  const agent = useWhole().tree.id;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const graph = useMemo(() => graphOf(written), [written]);
  const layout = useMemo(() => layOut(graph), [outlineOf(graph)]);
  const traces = shownTraces.use();
  const trail = useMemo(() => trailOn(graph, traces, agent, path), [graph, traces, path]);
  const funnel = useFunnel(agent, path);
  const figures = funnel && figuresOn(graph, funnel);
  const faults = problemsByBox(graph, problems);
  const editor = useEditing(value, onChange);
  const { selection } = editor;
  const chosen = graph.boxes.find((box) => box.path === selection?.path);
  const [adding, setAdding] = useState(/** @type {import("./steps.js").Position | undefined} */ (undefined));
  const [helping, setHelping] = useState(false);

  const drawn = (/** @type {string | undefined} */ at) => /** @type {HTMLElement | null | undefined} */ (element.current?.querySelector(`[data-path="${CSS.escape(at ?? "")}"]`));
  const reveal = (/** @type {string | undefined} */ at) => drawn(at)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  useEffect(() => reveal(trail.current?.path), [trail.current?.path]);
  useLayoutEffect(() => {
    const field = selection?.focus === "field" && element.current?.querySelector(".inspector fieldset :is(input, textarea, select):enabled");
    if (selection?.focus) /** @type {HTMLElement | null | undefined} */ (field || drawn(selection.path))?.focus({ preventScroll: !field });
    reveal(selection?.path);
  }, [selection]);
  // An undo may take away the step that has the focus. The keys must go on working then.
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) drawn("start")?.focus({ preventScroll: true });
  });

  const select = (/** @type {Box | undefined} */ box, /** @type {"box" | "field"} */ focus = "box") =>
    box && editor.select({ path: box.path, kind: box.kind, position: box.position, focus });
  const press = (/** @type {KeyboardEvent} */ event) => {
    const box = graph.boxes.find((each) => each.path === /** @type {HTMLElement} */ (event.target).dataset.path);
    const act = box && !event.ctrlKey && !event.metaKey && command(event, box);
    if (!act) return;
    event.preventDefault();
    act();
  };
  /** @param {KeyboardEvent} event @param {Box} box @returns {(() => unknown) | undefined} */
  function command({ key, altKey }, box) {
    const { position } = box;
    if (key.startsWith("Arrow") && !altKey) return () => select(neighbour(graph, layout, box, key));
    if (key === "Enter" || key === " ") return () => select(box, "field");
    if (key === "Escape") return () => editor.select(undefined);
    if (locked) return undefined;
    if (key.toLowerCase() === "a" || key === "Insert") return () => setAdding(position ? after(position) : ["steps", 0]);
    if (position && (key === "Delete" || key === "Backspace")) return () => editor.remove(box);
    if (position && (key === "ArrowUp" || key === "ArrowDown")) return () => editor.nudge(position, key === "ArrowUp" ? -1 : 1);
  }
  const closeInspector = () => {
    drawn(selection?.path)?.focus();
    editor.select(undefined);
  };

  const position = chosen?.position;
  const buttons = position && html`
    <${Button} kind="quiet" small icon="up" label="Move the step up" onClick=${() => editor.nudge(position, -1)} />
    <${Button} kind="quiet" small icon="down" label="Move the step down" onClick=${() => editor.nudge(position, 1)} />
    <${Button} kind="quiet" small icon="trash" label="Remove the step" onClick=${() => editor.remove(chosen)} />`;
  const general = problems.filter((problem) => problem.path === "" || problem.path === "steps");
  const addStep = (/** @type {string} */ kind) => {
    setAdding(undefined);
    if (adding) editor.add(adding, kind);
  };
  return html`
    ${general.length > 0 && html`<${Notice} tone="bad">${say(general)}<//>`}
    <div class="canvas" ref=${element} role="group" aria-label="Diagram" onKeyDown=${press}>
      <${Viewport} width=${layout.width} height=${layout.height} onBackground=${() => editor.select(undefined)} tools=${html`
        <${Button} kind="quiet" small icon="question" label="How to work on the diagram" onClick=${() => setHelping(true)} />
        ${funnel && html`<span class="hint">${figures ? "Figures: last 30 days" : "No figures: the published steps differ"}</span>`}`}>
        <${Diagram} graph=${graph} layout=${layout} intent=${written.from} problems=${faults} figures=${figures} trail=${trail} selected=${selection?.path} locked=${locked}
          onSelect=${select} onAdd=${setAdding} onMove=${editor.move} />
      <//>
      ${selection && html`<${Inspector} shape=${shape} value=${value} onChange=${onChange} problems=${problems} selection=${selection} own=${(chosen && faults.get(chosen)) ?? []}
        figures=${position && figures?.get(selection.path)} locked=${locked} buttons=${buttons} onClose=${closeInspector}
        onFailureSteps=${() => position && editor.add([...position, "on_failure", 0], "say")} />`}
    </div>
    ${adding && html`<${NewStep} onPick=${addStep} onClose=${() => setAdding(undefined)} />`}
    ${helping && html`<${Shortcuts} onClose=${() => setHelping(false)} />`}`;
}
