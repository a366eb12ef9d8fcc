import { accountDialog, useMember, useShownName } from "../../../kit/account.ts";
import { pip } from "../render/pip.ts";
import { Entrances } from "./Entrances.tsx";
import { Icon } from "./Icon.tsx";

export function StartMenu({ onPlay }: { onPlay(): void }) {
  const member = useMember();
  return (
    <div className="grid justify-items-center gap-6 pb-24 short:grid-flow-col short:items-center short:pb-0">
      <h1 className="outlined flex items-end gap-4 font-display text-[32px] leading-tight text-gold sm:text-[56px] short:text-[32px]">
        <Icon of={pip("cheer", true)} scale={4} />
        <span>
          Pipe <span className="block text-lime">Hopper</span>
        </span>
      </h1>
      <div className="panel grid w-80 max-w-full short:gap-2 gap-3">
        <button type="button" className="button button-main wrap-anywhere" onClick={onPlay}>
          Play as {useShownName()}
        </button>
        {!member && (
          <div className="grid grid-cols-2 gap-3">
            <button
              type="button"
              className="button px-0"
              onClick={() => accountDialog.set("login")}
            >
              Log in
            </button>
            <button
              type="button"
              className="button px-0"
              onClick={() => accountDialog.set("signup")}
            >
              Sign up
            </button>
            <p className="col-span-2 text-center text-sm text-dim">
              A guest's scores are not ranked.
            </p>
          </div>
        )}
        <Entrances className="-mb-1 justify-between border-t-2 border-edge pt-2 *:flex-col" />
      </div>
    </div>
  );
}
