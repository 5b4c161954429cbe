// A WebSocket that takes its seat again whenever the line drops, even if it drops in silence.

const NO_SEAT = 4403;
const BEAT = 4000;
const SILENT_BEATS = 3; // Counted, not timed, since a tab in the background has slow timers.

/** Calls handlers[message.type] for each message. `greeting` gives the first one to send. */
export function connect(greeting, handlers) {
  const address = new URL("seat", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  let socket, pulse, retry, silence;
  let delay = 250;

  // Nothing is queued while the line is down: the next screen shows what has really happened.
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function hangUp() {
    clearInterval(pulse);
    clearTimeout(retry);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lost() {
    hangUp();
    handlers.offline();
    retry = setTimeout(open, delay);
    delay = Math.min(2 * delay, 4000);
  }

  function open() {
    silence = 0;
    pulse = setInterval(() => (++silence < SILENT_BEATS ? send({ type: "ping" }) : lost()), BEAT);
    socket = new WebSocket(address);
    socket.onopen = () => send(greeting());
    socket.onmessage = ({ data }) => {
      [silence, delay] = [0, 250];
      const message = JSON.parse(data);
      handlers[message.type]?.(message);
    };
    socket.onclose = ({ code }) => (code === NO_SEAT ? hangUp() : lost());
  }

  function rejoin() {
    hangUp();
    open();
  }

  open();
  return { send, rejoin };
}
