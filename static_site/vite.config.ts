import { readFileSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import svgpath from "svgpath";
import { defineConfig, type Plugin } from "vite";
import { offline } from "./offline.plugin.ts";

// Vite serves the pages, and passes the rest on: to `arcade dev`'s API, or to `arcade play`.
const api = { target: process.env.ARCADE_API ?? "http://localhost:8000", changeOrigin: false };
const proxy = { "^/(api|module_c/api|local)/": api, "^/ws\\?": { ...api, ws: true } };

/**
 * Importing a file of names called `*.icons` gives the paths of those Game Icons, and no others.
 * With `?file`, it gives an address from which to fetch them.
 */
const iconLists: Plugin = {
  name: "icon-lists",
  load(id) {
    const [file = "", query] = id.split("?");
    if (!file.endsWith(".icons")) return;
    const paths = readFileSync(file, "utf8")
      .trim()
      .split(/\s+/)
      .map((name) => {
        const path = / d="([^"]+)"/.exec(icons.icons[name]?.body ?? "")?.[1];
        if (!path) this.error(`There is no icon called ${name}`);
        // A 512th of the icon is finer than any screen shows it.
        return [name, svgpath(path).round(0).toString()];
      });
    const source = JSON.stringify(Object.fromEntries(paths));
    if (!new URLSearchParams(query).has("file")) return `export default ${source}`;
    // Only a build can emit a file.
    if (this.environment.mode !== "build")
      return `export default "data:application/json,${encodeURIComponent(source)}"`;
    const asset = this.emitFile({ type: "asset", name: "icons.json", source });
    return `export default import.meta.ROLLUP_FILE_URL_${asset}`;
  },
};

/** `privacy.html` is the privacy page for whoever runs no scripts, as a crawler may not. */
const plainPolicy: Plugin = {
  name: "plain-policy",
  enforce: "post",
  generateBundle(_, bundle) {
    const styles = Object.keys(bundle).find((name) => /^assets\/index-.*\.css$/.test(name));
    if (!styles) this.error("The site's style sheet was not built");
    const policy = readFileSync(new URL("src/shell/privacy/policy.html", import.meta.url), "utf8");
    const source = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Privacy policy</title>
<link rel="icon" href="/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/${styles}">
<main class="policy">
<h1>Privacy policy</h1>
<p><a href="/api/operator">The operator's name and contact</a></p>
${policy}</main>
</html>`;
    this.emitFile({ type: "asset", fileName: "privacy.html", source });
  },
};

/** One script compresses better than ten small ones. */
const groups = [{ name: "shell", tags: ["$initial" as const] }];

export default defineConfig({
  plugins: [react(), tailwindcss(), iconLists, plainPolicy, offline],
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  server: { proxy },
});
