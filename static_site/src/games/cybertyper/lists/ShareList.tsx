import { QrCode } from "../../../kit/ui/QrCode.tsx";
import { Share } from "../../../kit/ui/Share.tsx";
import { pageOf } from "./api.ts";

export function ShareList({ id }: { id: string }) {
  const link = location.origin + pageOf(id);
  return (
    <div className="grid grid-cols-1 justify-items-center gap-3">
      <QrCode
        text={link}
        label="The link as a QR code"
        className="w-[min(13rem,28dvh)] short:hidden"
      />
      <p className="text-center text-sm text-dim">
        Anyone with this link can play it, with no account. Its leaderboards name only those who
        sign up; to see a whole class by name, host a race on it.
      </p>
      <Share label="Link to this list" text={link} />
    </div>
  );
}
