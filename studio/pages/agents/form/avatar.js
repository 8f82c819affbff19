import { attempt, Button, FileButton, html } from "../../ui.js";
import { Emblem } from "../card.js";
import { Problems } from "./controls.js";
import { useWhole } from "./tree.js";

const side = 96;

/** @param {File} file @returns {Promise<string>} The middle of a picture, small enough to be kept in the agent's file. */
async function thumbnail(file) {
  const picture = await createImageBitmap(file).catch(() => Promise.reject(new Error("This is not a picture; choose a PNG, JPEG or WebP file.")));
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const crop = Math.min(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, (picture.width - crop) / 2, (picture.height - crop) / 2, crop, crop, 0, 0, side, side);
  return canvas.toDataURL("image/webp", 0.85);
}

/** @param {import("./tree.js").Part} part @returns {import("../../ui.js").View} */
export const Avatar = ({ value, onChange, problems }) => html`<div class="row">
  <${Emblem} avatar=${value} kind=${useWhole().tree.kind} />
  <${FileButton} small accept="image/*" onFiles=${(/** @type {File[]} */ [file]) => attempt(thumbnail(file).then(onChange))}>Choose a picture<//>
  ${value && html`<${Button} kind="quiet" small onClick=${() => onChange(undefined)}>Remove<//>`}
  <${Problems} problems=${problems} />
</div>`;
