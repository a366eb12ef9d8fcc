import { Share2 } from "lucide-react";

interface Props {
  text: string;
  url: string;
  className?: string;
}

/** Opens the device's share sheet, where there is one. Put a `Share` beside it, for the rest. */
export function ShareSheet({ text, url, className = "" }: Props) {
  if (!navigator.share) return null;
  // It rejects when the player closes the sheet, and any other failure leaves them the copy.
  const share = () => navigator.share({ text, url }).catch(() => {});
  return (
    <button type="button" className={`button ${className}`} onClick={share}>
      <Share2 size={16} aria-hidden />
      Share
    </button>
  );
}
