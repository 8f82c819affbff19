import { api, Button, Card, Form, html, Input, Page, toast, useForm, useUser } from "../ui.js";
import { Tokens } from "./tokens.js";

/** @returns {import("../ui.js").View} */
export default function Account() {
  const user = useUser();
  const form = useForm({ current: "", password: "" }, async (values) => {
    await api.put("/session/password", values);
    form.set({ current: "", password: "" });
    toast("Your password is changed");
  });
  return html`<${Page} title="Your account" about="${user.email} · ${user.role}">
    <${Card} title="Password" about="Changing it signs you out everywhere else.">
      <${Form} form=${form}>
        <div class="columns">
          <${Input} label="Current password" type="password" autocomplete="current-password" required ...${form.field("current")} />
          <${Input} label="New password" type="password" autocomplete="new-password" required ...${form.field("password")} />
        </div>
        <div class="row"><${Button} type="submit" disabled=${form.busy}>Change password<//></div>
      <//>
    <//>
    <${Tokens} path="/tokens" title="API tokens" noun="token" days=${90}
      about=${html`A token does what you may do, in the API that <a href="/openapi.json">openapi.json</a> describes.`} />
  <//>`;
}
