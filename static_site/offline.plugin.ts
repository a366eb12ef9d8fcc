import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";

/** Every browser that has service workers takes the `.woff2` beside each `.woff`. */
const isNeeded = (name: string) => name.startsWith("assets/") && !name.endsWith(".woff");

/**
 * Adds `sw.js`, and for it `assets/release-HASH.json` and `.html`: the build's files and a copy of
 * its page. The page names them, and the worker does not, since a rollback restores only the page.
 */
export const offline: Plugin = {
  name: "offline",
  apply: "build",
  enforce: "post",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") return this.error("The site's page was not built");
      const files = JSON.stringify(
        Object.keys(bundle)
          .filter(isNeeded)
          .map((name) => `/${name}`)
          .sort(),
      );
      const hash = createHash("sha256").update(page.source).update(files).digest("hex");
      const release = `assets/release-${hash.slice(0, 12)}`;
      const tag = `<meta name="arcade-release" content="/${release}" />`;
      page.source = String(page.source).replace("</head>", `  ${tag}\n  </head>`);
      this.emitFile({ type: "asset", fileName: `${release}.html`, source: page.source });
      this.emitFile({ type: "asset", fileName: `${release}.json`, source: files });
      this.emitFile({ type: "asset", fileName: "sw.js", source: await worker() });
    },
  },
};

/** Built apart, as one classic script that shares no chunk with the site. */
async function worker(): Promise<string> {
  const input = fileURLToPath(new URL("src/worker/sw.ts", import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, rolldownOptions: { input, output: { format: "iife" } } },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}
