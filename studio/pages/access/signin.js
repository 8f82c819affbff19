import { api, Button, Form, html, Input, Notice, useForm, useLoad } from "../ui.js";

/** @typedef {import("../ui.js").View} View */

/** @param {{title: string, about: string, children?: View}} props @returns {View} */
const Gate = ({ title, about, children }) => html`<main class="gate">
  <div class="brand"><img src="logo.svg" alt="" />Trunkline</div>
  <div class="card stack"><header><h1>${title}</h1><p class="muted">${about}</p></header>${children}</div>
</main>`;

/** @param {{refusal: string | null, onDone: () => void}} props @returns {View} */
export function SignIn({ refusal, onDone }) {
  const options = useLoad(() => api.get("/sign-in"), []).data;
  const form = useForm({ email: "", password: "" }, (values) => api.post("/session", values).then(onDone));
  return html`<${Gate} title="Sign in" about="Build, publish and improve your agents.">
    ${options?.setup && html`<${Notice}>There is no account yet. Open the link that the gateway printed when it started.<//>`}
    ${refusal && html`<${Notice} tone="bad">Single sign-on did not let you in. Ask an administrator for an account.<//>`}
    <${Form} form=${form}>
      <${Input} label="Email" type="email" autocomplete="username" required autofocus ...${form.field("email")} />
      <${Input} label="Password" type="password" autocomplete="current-password" required ...${form.field("password")} />
      <${Button} kind="primary" type="submit" disabled=${form.busy}>Sign in<//>
      ${options?.single_sign_on && html`<${Button} href="/v1/oidc/start" icon="key">Use single sign-on<//>`}
    <//>
    <p class="hint">Lost your password? An administrator can set one, and so can <code>trunkline reset-password</code> on the gateway's machine.</p>
  <//>`;
}

/** @param {{token: string, onDone: () => void}} props @returns {View} */
export function SetUp({ token, onDone }) {
  const form = useForm({ name: "", email: "", password: "" }, (values) => api.post("/setup", { ...values, token }).then(onDone));
  return html`<${Gate} title="Welcome" about="Create the administrator's account. This link works once.">
    <${Form} form=${form}>
      <${Input} label="Name" autocomplete="name" required autofocus ...${form.field("name")} />
      <${Input} label="Email" type="email" autocomplete="username" required ...${form.field("email")} />
      <${Input} label="Password" type="password" autocomplete="new-password" hint="At least 10 characters." required ...${form.field("password")} />
      <${Button} kind="primary" type="submit" disabled=${form.busy}>Create account<//>
    <//>
  <//>`;
}

/** @param {{token: string, onDone: () => void}} props @returns {View} */
export function Reset({ token, onDone }) {
  const form = useForm({ password: "" }, ({ password }) => api.post("/password-reset", { password, token }).then(onDone));
  return html`<${Gate} title="Choose a password" about="This link works once.">
    <${Form} form=${form}>
      <${Input} label="New password" type="password" autocomplete="new-password" hint="At least 10 characters." required autofocus ...${form.field("password")} />
      <${Button} kind="primary" type="submit" disabled=${form.busy}>Save and sign in<//>
    <//>
  <//>`;
}
