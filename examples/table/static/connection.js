// A WebSocket that takes its seat again whenever the line drops.

const NO_SEAT = 4403;

/** Calls handlers[message.type] for each message, and returns a function that sends one. */
export function connect(token, handlers) {
  const address = new URL("seat", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  let socket;
  let delay = 250;

  // Nothing is queued while the line is down: the next screen shows what has really happened.
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function open() {
    socket = new WebSocket(address);
    socket.onopen = () => send({ type: "join", token });
    socket.onmessage = ({ data }) => {
      delay = 250;
      const message = JSON.parse(data);
      handlers[message.type](message);
    };
    socket.onclose = ({ code }) => {
      if (code === NO_SEAT) return;
      handlers.offline();
      setTimeout(open, delay);
      delay = Math.min(2 * delay, 4000);
    };
  }

  open();
  return send;
}
