// Makes the single file from the assets in hand, so that its link works offline and fetches nothing twice.
import { load, loadPacked } from "./assets.js";
import { toBase64 } from "./base64.js";
import { causeOf } from "./errors.js";
import { _ } from "./words.js";

const SHELL = "shell.html";
const HOSTED_ONLY = [SHELL, "snapshot-maker.js"];

async function singleFile() {
  const roles = Object.keys(liarsAssets).filter((role) => !HOSTED_ONLY.includes(role));
  const tags = roles.map(
    async (role) => `<script type="text/plain" id="asset-${role}">${await toBase64(await loadPacked(role))}</script>\n`,
  );
  const [shell, assets] = await Promise.all([load(SHELL), Promise.all(tags)]);
  const [before, after] = new TextDecoder().decode(shell).split("<!-- assets -->");
  return new Blob([before, ...assets, after], { type: "text/html" });
}

/** Takes over the page's link to the single file. */
export function offerDownload() {
  const link = /** @type {HTMLAnchorElement} */ (document.querySelector("a[download]"));
  const problem = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  link.after(problem);
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (link.ariaBusy) return;
    link.ariaBusy = "true";
    problem.textContent = "";
    try {
      const href = URL.createObjectURL(await singleFile());
      Object.assign(document.createElement("a"), { href, download: link.getAttribute("href") }).click();
      setTimeout(URL.revokeObjectURL, 60_000, href);
    } catch (error) {
      problem.textContent = _("The game was not downloaded. {cause}", { cause: causeOf(error) });
    }
    link.ariaBusy = null;
  });
}
