import { type ReactNode, useState } from "react";
import { arcade } from "../../kit/arcade.ts";
import { useStore } from "../../kit/store.ts";

/** The owner's logo, or `children` if there is none or it cannot be had. */
export function OwnLogo({ className, children }: { className?: string; children?: ReactNode }) {
  const { logo } = useStore(arcade);
  const [broken, setBroken] = useState<string>();
  if (!logo || logo === broken) return children;
  return <img src={logo} alt="" className={className} onError={() => setBroken(logo)} />;
}
