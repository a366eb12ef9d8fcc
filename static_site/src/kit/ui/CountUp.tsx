import { useEffect, useState } from "react";
import { figure } from "../format.ts";
import { settings } from "../settings.ts";

const DURATION_MS = 900;

/** A figure that climbs to its value. Screen readers get the value at once. */
export function CountUp({ to }: { to: number }) {
  const [share, setShare] = useState(settings.get().reducedMotion ? 1 : 0);
  useEffect(() => {
    if (settings.get().reducedMotion) return;
    const began = performance.now();
    let request = requestAnimationFrame(function climb() {
      const done = Math.min(1, (performance.now() - began) / DURATION_MS);
      setShare(1 - (1 - done) ** 3);
      if (done < 1) request = requestAnimationFrame(climb);
    });
    return () => cancelAnimationFrame(request);
  }, []);
  return (
    <span role="img" aria-label={figure(to)}>
      {figure(share === 1 ? to : Math.round(to * share))}
    </span>
  );
}
