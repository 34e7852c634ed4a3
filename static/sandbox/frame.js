// The whole of the sandbox's frame. A worker that is made from a data: address has no origin, and so
// no way to our storage. It also inherits this frame's policy, which allows no connection.

addEventListener("message", ({ source, origin, data, ports }) => {
  if (source !== parent || origin !== location.origin) return;
  const script = encodeURIComponent(new TextDecoder().decode(data.worker));
  const worker = new Worker(`data:text/javascript,${script}`, { type: "module" });
  worker.onerror = () => dispatchEvent(new Event("error"));
  worker.postMessage(data, [...ports, ...Object.values(data)]);
});
