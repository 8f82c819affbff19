import { api, FormDialog, html, Input, Notice, toast, useForm } from "../ui.js";
import { say } from "./form/tree.js";
import { titleOf } from "./places.js";
import { Replay } from "./tests/replay.js";

const mostProblems = 6;

/**
 * @param {{agent: import("./card.js").Agent, draft: import("./draft.js").Draft, shape: import("./form/tree.js").Shape, onDone: () => void, onClose: () => void}} props
 * @returns {import("../ui.js").View}
 */
export function Publish({ agent, draft, shape, onDone, onClose }) {
  const { problems } = draft;
  const form = useForm({ name: "" }, async ({ name }) => {
    const revision = await draft.save();
    const { number } = await api.post(`/agents/${agent.id}/versions`, { name, revision }).catch(async (error) => {
      if (error.status === 409 && (await draft.copy.catchUp()) !== revision) error.message += " Their changes are now in your editor. Look at them, or publish again.";
      throw error;
    });
    toast(`Version ${number} is live`);
    onDone();
    onClose();
  });
  return html`<${FormDialog} title="Publish ${agent.name}" submit=${form.busy ? "Training…" : "Publish"} form=${{ ...form, busy: form.busy || problems.length > 0 }} onClose=${onClose}>
    ${problems.length > 0 && html`<${Notice} tone="bad"><strong>Mend these first</strong>
      ${problems.slice(0, mostProblems).map((problem) => html`<div><strong>${titleOf(shape, problem.path)}:</strong> ${say([problem])}</div>`)}<//>`}
    ${problems.length === 0 && html`<${Replay} agent=${agent} save=${draft.save} />`}
    <${Input} label="Name of this version" placeholder="What is new in it" maxlength="200" ...${form.field("name")}
      hint="New conversations get it at once. Running ones keep the version that they began with." />
  <//>`;
}
