import { Button, FormDialog, html, Input, Select, useForm } from "../../ui.js";
import { Suggesting } from "../form/scalar.js";

/** @typedef {import("../../ui.js").View} View */
/** @typedef {[string, string][]} Pairs */
/** @typedef {{action?: string, inputs?: Pairs, not_called?: string[], says?: string, never_says?: string[], exit?: string}} Expectation */
/** @typedef {{name?: string, goal?: string, facts?: Pairs, manner?: string[], runs?: string, expect?: Expectation[]}} Scenario */

const manners = ["impatient", "rambling", "changes their mind"];

/** @param {string} text @returns {string[]} */
const linesOf = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
/** @param {Pairs} [pairs] @returns {string} */
const writePairs = (pairs = []) => pairs.map((pair) => pair.join(": ")).join("\n");

/** @param {string} text @param {string} label @returns {Pairs} */
const readPairs = (text, label) => linesOf(text).map((line) => {
  const [, name, value] = /^(.+?)\s*[:=]\s*(.*)$/.exec(line) ?? [];
  if (!name) throw new Error(`${label}: write “${line}” as a name, a colon and a value.`);
  return [name, value];
});

/** @param {Record<string, any>} values @returns {any} */
const withoutEmpty = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value?.length !== 0));

/** @param {Scenario} scenario @returns {string[]} */
export const expectationsOf = ({ expect = [] }) =>
  expect.flatMap((one) => Object.entries(one).map(([key, value]) => `${key.replace("_", " ")}: ${[value].flat().map((part) => [part].flat().join(" = ")).join(", ")}`));

/** The form has the first expectation. A scenario's other keys stay as they are.
 * @param {{value?: Scenario, onSave: (scenario: Scenario) => Promise<unknown>, onDelete: () => void, onClose: () => void}} props @returns {View} */
export function ScenarioDialog({ value, onSave, onDelete, onClose }) {
  const [first = {}, ...others] = value?.expect ?? [];
  const shown = {
    name: value?.name ?? "", goal: value?.goal ?? "", facts: writePairs(value?.facts), manner: value?.manner?.[0] ?? "", runs: value?.runs ?? "",
    action: first.action ?? "", inputs: writePairs(first.inputs), not_called: first.not_called?.join("\n") ?? "",
    says: first.says ?? "", never_says: first.never_says?.join("\n") ?? "", exit: first.exit ?? "",
  };
  const form = useForm(shown, async ({ name, goal, facts, manner, runs, action, inputs, not_called, says, never_says, exit }) => {
    const expected = withoutEmpty({
      ...first, action, says, exit, not_called: linesOf(not_called), never_says: linesOf(never_says),
      inputs: inputs === shown.inputs ? (first.inputs ?? []) : readPairs(inputs, "With these inputs"),
    });
    if (Object.keys(expected).length === 0) throw new Error("Say what must be true at the end.");
    await onSave(withoutEmpty({
      ...value, name, goal, runs, expect: [expected, ...others], manner: [manner, ...(value?.manner?.slice(1) ?? [])].filter(Boolean),
      facts: facts === shown.facts ? (value?.facts ?? []) : readPairs(facts, "Facts"),
    }));
    onClose();
  });
  return html`<${FormDialog} title=${value ? "Scenario" : "New scenario"} wide form=${form} onClose=${onClose}
    extra=${value && html`<${Button} icon="trash" onClick=${onDelete}>Delete<//>`}>
    <${Input} label="The caller wants to" required placeholder="Pay fifty pounds of the bill by card" ...${form.field("goal")} />
    <${Input} label="Facts" rows=${3} placeholder="account number: 12345678" hint="One to a line. They are sent to the language model, so make them up." ...${form.field("facts")} />
    <div class="columns">
      <${Suggesting} label="Manner" suggestions=${manners} ...${form.field("manner")} />
      <${Input} label="Name" ...${form.field("name")} />
      <${Input} label="Times to play it" inputmode="numeric" pattern="[0-9]*" placeholder="10" ...${form.field("runs")} />
    </div>
    <h3>At the end</h3>
    <div class="columns">
      <${Input} label="This action has run" ...${form.field("action")} />
      <${Input} label="The agent has said" ...${form.field("says")} />
      <${Select} label="The exit is" options=${["", "none", "end", "handover", "transfer", "agent"]} ...${form.field("exit")} />
      <${Input} label="With these inputs" rows=${2} placeholder="amount: 50" ...${form.field("inputs")} />
      <${Input} label="It has never said" rows=${2} placeholder="One to a line" ...${form.field("never_says")} />
      <${Input} label="It has never called" rows=${2} placeholder="One to a line" ...${form.field("not_called")} />
    </div>
  <//>`;
}
