import { renderReply, replyStyles } from "/v1/widget/replies.js";
import { Badge, html, useLayoutEffect, useRef } from "../ui.js";

/**
 * A reply as the widget draws it.
 * @param {{reply: any, language?: string, onSend?: (message: object, shown: string) => void}} props
 * @returns {import("../ui.js").View}
 */
export function Reply({ reply, language, onSend }) {
  const host = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [replyStyles];
    root.replaceChildren(renderReply(reply, {
      language,
      onChoice: ({ title, payload }) => onSend?.({ payload: payload || title }, title),
      onForm: (event, data) => onSend?.({ event, data }, "Sent the form"),
    }) ?? "");
  }, [reply, language]);
  return reply.type === "event" ? html`<p><${Badge}>event: ${reply.name}<//></p>` : html`<div class="reply" ref=${host} />`;
}
