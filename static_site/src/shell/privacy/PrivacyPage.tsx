/** The policy is part of the site, so it can be read while the API is down. */

import type { Schemas } from "../../kit/api.ts";
import { arcade } from "../../kit/arcade.ts";
import { useApi } from "../../kit/query.ts";
import { useStore } from "../../kit/store.ts";
import { Loaded } from "../../kit/ui/Loaded.tsx";
import policy from "./policy.html?raw";

/** The page scrolls inside the shell, which the keys can only move from within. */
const takeFocus = (article: HTMLElement | null) => article?.focus({ preventScroll: true });

export default function PrivacyPage() {
  const operator = useApi("/api/operator");
  const { name } = useStore(arcade);
  return (
    <article className="policy outline-none" tabIndex={-1} ref={takeFocus}>
      <h1>Privacy policy</h1>
      <p>
        This is how{" "}
        <b translate="no">
          <bdi>{name}</bdi>
        </b>{" "}
        treats your data.
      </p>
      <Loaded from={operator}>{(value) => <Operator {...value} />}</Loaded>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: a file of our own, fixed at build time */}
      <div dangerouslySetInnerHTML={{ __html: policy }} />
    </article>
  );
}

function Operator({ name, contact }: Schemas["Operator"]) {
  return (
    <p className="rounded-lg border border-edge bg-panel p-4">
      {name ? (
        <>
          This arcade's operator is{" "}
          <b translate="no">
            <bdi>{name}</bdi>
          </b>
          .
        </>
      ) : (
        "This arcade's operator has not given a name."
      )}{" "}
      {contact ? (
        <>
          For anything about your data, contact <Contact given={contact} />.
        </>
      ) : (
        "For anything about your data, ask whoever gave you this site's address."
      )}
    </p>
  );
}

/** Only an e-mail address or an https address becomes a link. */
function Contact({ given }: { given: string }) {
  const text = <bdi translate="no">{given}</bdi>;
  if (/^[\w.+'-]+@[\w.-]+$/.test(given)) return <a href={`mailto:${given}`}>{text}</a>;
  return /^https:\/\/\S+$/.test(given) ? <a href={given}>{text}</a> : text;
}
