// Keeps the player's files in IndexedDB.

/** Writes each file by itself, so that two tabs never undo each other's other saves. */
class GameStorage {
  #database;
  /** Why there is none. */
  #refusal;

  /** Adds the bytes of each to the map `files`, by its path. */
  async load(files) {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    try {
      const opening = indexedDB.open('tethys', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore('files', { keyPath: 'path' });
      this.#database = await result(opening);
      const stored = await result(this.#database.transaction('files').objectStore('files').getAll());
      for (const { path, bytes } of stored) files.set(path, bytes);
    } catch (reason) {
      this.#refusal = reason;
    }
  }

  /** With no bytes, it is removed. */
  store(path, bytes) {
    const report = (reason) => this.#warn(`${path}: will be lost when this page is closed, as the browser cannot store it: ${reason}`);
    if (this.#refusal) return report(this.#refusal);
    try {
      const transaction = this.#database.transaction('files', 'readwrite', { durability: 'strict' });
      transaction.onabort = () => report(transaction.error);
      const files = transaction.objectStore('files');
      bytes ? files.put({ path, bytes }) : files.delete(path);
      transaction.commit();
    } catch (reason) {
      report(reason);
    }
  }

  /** The game has been told that all went well, so it is for the page to tell the player. */
  #warn(text) {
    console.error(text);
    const banner = Object.assign(document.createElement('div'), { className: 'banner', role: 'alert', textContent: text });
    document.body.append(banner);
    setTimeout(() => banner.remove(), 10000);
  }
}
