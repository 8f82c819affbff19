// The panel in which the chosen step is edited, with the same forms as everything else.

import { Button, html, Icon, link, Notice, Select } from "../../ui.js";
import { Struct } from "../form/part.js";
import { Suggesting } from "../form/scalar.js";
import { keysOf, say, under, useWhole, withKey } from "../form/tree.js";
import { AllFigures } from "./figures.js";
import { kinds, slotOf } from "./kinds.js";
import { mayFail, valueAt, withValue } from "./steps.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {import("../form/tree.js").Shape} Shape */
/** @typedef {import("../form/tree.js").Problem} Problem */
/** @typedef {{path: string, kind: string, position?: import("./steps.js").Position}} Selection It outlasts its box, which goes while shorthand is emptied. */
/** @typedef {{shape: Shape, value: any, onChange: (intent: any) => void, problems: Problem[], selection: Selection}} Editing Of the whole intent. */

/** @param {Shape | undefined} shape @param {string} key @returns {Shape | undefined} */
const fieldOf = (shape, key) => shape?.fields?.find((field) => field.key === key);

/**
 * @param {Editing & {own: Problem[], figures?: import("./figures.js").Counts, locked: boolean, buttons: View, onFailureSteps: () => void, onClose: () => void}} props
 * own are the step's problems.
 * @returns {View}
 */
export function Inspector({ own, figures, locked, buttons, onFailureSteps, onClose, ...editing }) {
  const { value, selection: { path, kind, position } } = editing;
  const inSteps = position && path.startsWith("steps");
  const general = inSteps ? own.filter((problem) => problem.path === path) : [];
  const step = inSteps ? valueAt(value, position) : { do: value.action, on_failure: value.on_failure };
  return html`<aside class="inspector" aria-label="Step" onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && !event.defaultPrevented && onClose()}>
    <header data-kind=${kind}>
      <${Icon} name=${kinds[kind].icon} /><h3 class="grow">${kinds[kind].title.replace(/ for$/, "")}</h3>
      ${!locked && buttons}<${Button} kind="quiet" small icon="close" label="Close the step" onClick=${onClose} />
    </header>
    <fieldset key=${path} class="stack" disabled=${locked}>
      ${general.length > 0 && html`<${Notice} tone="bad">${say(general)}<//>`}
      <${inSteps ? StepFields : ShorthandFields} ...${editing} />
      ${mayFail(kind) && html`<${FailureChoice} step=${step} onSteps=${onFailureSteps} ...${editing} />`}
      <${Definition} name=${kind === "need" ? value.needs?.[Number(path.match(/\d+/))] : step?.[kind]} kind=${kind} />
      ${figures && html`<${AllFigures} of=${figures} />`}
    </fieldset>
  </aside>`;
}

/** @param {Editing} editing @returns {View} */
function StepFields(editing) {
  const { shape, value, onChange, problems, selection: { path, kind, position = [] } } = editing;
  const step = valueAt(value, position) ?? {};
  // A form drops a key that has been emptied, but a step keeps its kind.
  const change = (/** @type {any} */ next) => onChange(withValue(value, position, { [kind]: kinds[kind].blank, ...next }));
  if (kind === "stop") return html`<p class="muted">This ends the intent or flow without completing it. If an intent needs this flow, that stops too.</p>`;
  if (kind === "empty") return html`<p class="muted">This step does nothing. Remove it, and add another.</p>`;
  if (kind === "ask" || kind === "again") {
    return html`<${Suggesting} label="Slot" suggestions=${keysOf(value.slots)} value=${step[kind]} onChange=${(/** @type {string} */ name) => change({ ...step, [kind]: name })} />
      ${kind === "ask" && step.ask && html`<${SlotFields} ...${editing} name=${step.ask} />`}`;
  }
  return html`<${Struct} shape=${fieldOf(shape, "steps")?.of} only=${kind === "do" ? [kind, "comfort"] : [kind]} value=${step} problems=${under(problems, path)} onChange=${change} />`;
}

/** A step of shorthand is edited in the key that stands for it. @param {Editing} editing @returns {View} */
function ShorthandFields(editing) {
  const { shape, value, onChange, problems, selection: { path, kind } } = editing;
  if (kind === "ask") return html`<${SlotFields} ...${editing} name=${path.slice("slots.".length)} />`;
  const [key, inner] = path.split(".");
  if (inner) {
    return html`<${Struct} shape=${fieldOf(shape, key)} only=${[inner]} value=${value[key]} problems=${under(problems, key)}
      onChange=${(/** @type {any} */ next) => onChange(withKey(value, key, Object.keys(next).length ? next : undefined))} />`;
  }
  const only = kind === "start" || kind === "need" ? ["needs"] : kind === "do" ? [key, "comfort"] : [key];
  return html`<${Struct} shape=${shape} only=${only} value=${value} problems=${problems} onChange=${onChange} />`;
}

/** @param {Editing & {name: string}} props @returns {View} */
function SlotFields({ shape, value, onChange, problems, name }) {
  const slots = /** @type {[string, any][]} */ (value.slots ?? []);
  const index = keysOf(slots).indexOf(name);
  if (index < 0) return html`<div class="row"><${Button} small icon="plus" onClick=${() => onChange({ ...value, slots: [...slots, [name, {}]] })}>Add the slot ${name}<//></div>`;
  return html`<${Struct} shape=${fieldOf(shape, "slots")?.of} value=${slotOf(value, name) ?? undefined} problems=${under(under(problems, "slots"), name)}
    onChange=${(/** @type {any} */ next) => onChange({ ...value, slots: slots.with(index, [name, next]) })} />`;
}

/** @param {Editing & {step: any, onSteps: () => void}} props @returns {View} */
function FailureChoice({ step, onSteps, value, onChange, selection: { path, position = [] } }) {
  const short = !path.startsWith("steps");
  const choice = !step?.on_failure ? "error" : step.on_failure.length === 0 ? "ignore" : "steps";
  const options = [["error", "Apologise and hand over"], ...(short ? [] : [["ignore", "Carry on regardless"]]), ["steps", "Take other steps, and stop"]];
  const choose = (/** @type {string} */ next) =>
    next === "steps" ? onSteps() : onChange(withValue(value, [...(short ? [] : position), "on_failure"], next === "ignore" ? [] : undefined));
  return html`<${Select} label="If it fails" options=${options} value=${choice} onChange=${choose} disabled=${choice === "steps"}
    hint=${choice === "steps" && "To choose otherwise, remove the steps under Fails."} />`;
}

/** A link to the action or flow that a step names. @param {{kind: string, name: unknown}} props @returns {View} */
function Definition({ kind, name }) {
  const { tree } = useWhole();
  const sections = kind === "do" ? ["actions"] : kind === "run" || kind === "need" ? ["flows", "intents"] : [];
  const section = sections.find((key) => keysOf(tree[key]).includes(String(name)));
  return section && html`<a href=${link(["agents", tree.id, section, String(name)])}>Open ${name} <${Icon} name="next" /></a>`;
}
