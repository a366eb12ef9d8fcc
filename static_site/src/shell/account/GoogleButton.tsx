import { useEffect, useRef } from "react";
import type { Schemas } from "../../kit/api.ts";
import { identity } from "../../kit/google.ts";
import { useQuery } from "../../kit/query.ts";

/** Google draws its own button here. Its tokens arrive through `onToken`. */
export function GoogleButton({ setup }: { setup: Schemas["GoogleSetup"] }) {
  const place = useRef<HTMLDivElement>(null);
  const options = { fixed: true, compare: Object.is };
  const { value: google, error, reload } = useQuery([setup], () => identity(setup), options);
  useEffect(() => {
    if (!place.current) return;
    const width = Math.min(400, place.current.clientWidth || 300);
    google?.renderButton(place.current, {
      size: "large",
      shape: "pill",
      text: "continue_with",
      width,
    });
  }, [google]);

  if (error) {
    return (
      <button type="button" className="button text-alarm" onClick={reload}>
        Google did not load. Try again
      </button>
    );
  }
  return <div ref={place} className="flex min-h-11 justify-center [color-scheme:light]" />;
}
