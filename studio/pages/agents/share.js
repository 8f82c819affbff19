import { Tokens } from "../access/tokens.js";
import { api, attempt, Button, Card, confirm, Copyable, html, Notice, useState } from "../ui.js";

/** @param {{agent: import("./card.js").Agent, locked: boolean, reload: () => void}} props @returns {import("../ui.js").View} */
export function Share({ agent, locked, reload }) {
  const [token, setToken] = useState("");
  const path = `/agents/${agent.id}`;
  const change = async (/** @type {typeof api.post} */ request, /** @type {string} */ verb) => {
    if (agent.has_token && !(await confirm(`${verb} the access token?`, "Whatever uses the present one is shut out at once.", verb))) return;
    await attempt(request(`${path}/token`).then((issued) => setToken(issued?.token ?? "")));
    reload();
  };
  const buttons = html`
    ${agent.has_token && html`<${Button} kind="quiet" onClick=${() => change(api.delete, "Revoke")}>Revoke<//>`}
    <${Button} icon="key" onClick=${() => change(api.post, "Replace")}>${agent.has_token ? "Replace token" : "Make a token"}<//>`;
  return html`<div class="stack measure">
    <${Card} title="On your site" about="One line gives a page chat and a call button. The agent must be public, and allow the site.">
      <${Copyable} text=${`<script src="${location.origin}/v1/widget.js" data-agent="${agent.id}" async></script>`} />
    <//>
    ${!locked && html`
      <${Card} title="Access token" about="Your servers send it as Authorization: Bearer TOKEN, to reach an agent that is not public." actions=${buttons}>
        ${token && html`<${Notice} tone="good">Copy it now; it is not shown again.<${Copyable} text=${token} /><//>`}
      <//>
      <${Tokens} path="${path}/links" title="Preview links" noun="link" days=${7} show=${(/** @type {string} */ secret) => `${location.origin}/studio/#/try/${secret}`}
        about="Anyone with a link can try the saved draft, without an account. Its actions really run." />`}
  </div>`;
}
