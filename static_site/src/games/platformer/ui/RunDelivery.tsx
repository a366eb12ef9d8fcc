import type { Delivery } from "../../../kit/outbox.ts";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";

/** What has become of a run that may have been assisted. */
export function RunDelivery(props: { delivery: Delivery<{ held?: boolean }>; assist?: boolean }) {
  const done = props.assist ? "Saved. Assisted runs are not ranked." : undefined;
  return <DeliveryNote delivery={props.delivery} done={done} />;
}
