// The page's connections to a relay.

class GameSockets {
  /** More than any host sends between two frames. */
  static mostWaitingBytes = 16 << 20;

  /** Called for each message, and now and then while a connection is made or made again. */
  onNews = () => {};

  #sockets = new Map();
  #last = 0;
  #reminder;

  /** Gives its number, or zero if the browser refuses the address. */
  open(url) {
    let socket;
    try {
      socket = new WebSocket(url);
    } catch {
      return 0;
    }
    const entry = { socket, inbox: [], bytes: 0 };
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => {
      entry.bytes += data.byteLength ?? Infinity;
      if (entry.bytes > GameSockets.mostWaitingBytes) return socket.close();
      entry.inbox.push(new Uint8Array(data));
      this.onNews();
    };
    socket.onopen = socket.onclose = () => this.#remind(8);
    this.#sockets.set(++this.#last, entry);
    return this.#last;
  }

  #remind(times) {
    clearTimeout(this.#reminder);
    if (times > 0) this.#reminder = setTimeout(() => this.#remind(times - 1), 250);
    this.onNews();
  }

  state(number) {
    return Math.min(this.#sockets.get(number).socket.readyState, WebSocket.CLOSING);
  }

  next(number) {
    return this.#sockets.get(number).inbox[0]?.length ?? -1;
  }

  take(number) {
    const entry = this.#sockets.get(number);
    entry.bytes -= entry.inbox[0].length;
    return entry.inbox.shift();
  }

  send(number, bytes) {
    const socket = this.#sockets.get(number)?.socket;
    if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
  }

  close(number) {
    this.#sockets.get(number)?.socket.close();
    this.#sockets.delete(number);
  }

  closeAll() {
    for (const number of this.#sockets.keys()) this.close(number);
  }
}
