import { secret, settleInFrame } from "./framed.ts";
import { goLive } from "./live.ts";

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  // A frame that is not laid out yet measures 0. Canvas would collapse it, where WordPress only needs to hear from it.
  if (height > 0) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  if (secret) parent.postMessage({ message: "height", value: height, secret }, "*");
}

goLive();

if (parent !== window) {
  settleInFrame();
  // WordPress clips the frame until a first message, and nothing is observed in a clipped frame.
  reportHeight();
  new ResizeObserver(reportHeight).observe(document.body);
  addEventListener("message", (event: MessageEvent) => {
    if (event.source === parent && event.data?.message === "ready") reportHeight();
  });
}
