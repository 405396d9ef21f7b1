// All that runs in the sandbox's frame: it starts the worker and passes its post on. The bot is not
// run here, since a frame that loops would hold up the page, and a frame can navigate.
addEventListener(
  "message",
  ({ data: source, ports: [page] }) => {
    try {
      const worker = new Worker(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));
      page.onmessage = ({ data }) => (data ? worker.postMessage(data) : worker.terminate());
      worker.onmessage = ({ data }) => page.postMessage(data);
      worker.onerror = (event) => {
        event.preventDefault();
        page.postMessage({ died: event.message ?? "" });
      };
    } catch (error) {
      page.postMessage({ died: String(error) });
    }
  },
  { once: true },
);
