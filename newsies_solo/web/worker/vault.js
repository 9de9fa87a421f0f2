// Keeps Python's saves folder in IndexedDB.
//
// A request is answered inside one transaction, which first takes in what other tabs have written
// and then stores what has changed. So tabs take turns, and a save is stored whole or not at all.

export const SAVES = "/saves";
const FILES = "files";
const CONTENTS = "contents";
/** A history only grows, so only its last piece need be stored again. */
const PIECE = 1 << 17;

/** @typedef {Record<string, { stamp: number, pieces: number }>} Contents By each file's path. */
/** @typedef {{ stamp: number, status: string, size: number }} Known A file as it was last stored. */
/** @typedef {import("pyodide").PyodideAPI["FS"]} FileSystem */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} turn */
function completion(turn) {
  const done = new Promise((resolve, reject) => {
    turn.oncomplete = resolve;
    turn.onabort = () => reject(turn.error);
  });
  done.catch(() => {});
  return done;
}

/** The folder among the saves that it is in. @param {string} path */
const runOf = (path) => path.slice(SAVES.length).split("/")[1] ?? "";
/** @param {string} path */
const isAHistory = (path) => path.endsWith(".jsonl");

export class Vault {
  /** Why the last change was not stored, if it was not. */
  trouble = "";
  /** The new ids of runs that have had to give way to another's. @type {Map<string, string>} */
  moved = new Map();
  /** @type {Map<string, Known>} */
  #known = new Map();
  /** @type {IDBDatabase | null} */
  #database = null;

  /** @param {FileSystem} files @param {string} name @param {() => void} letGo Of the open runs. */
  constructor(files, name, letGo) {
    this.files = files;
    this.name = name;
    this.letGo = letGo;
    files.mkdirTree(SAVES);
  }

  /** `act` is done once, whether or not anything can be stored. @template T @param {() => T} act */
  async around(act) {
    const turn = await this.#beginATurn().catch((error) => this.#fail(error));
    const made = act();
    if (turn) await this.#store(turn).catch((error) => this.#fail(error));
    return made;
  }

  /** @param {unknown} error */
  #fail(error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.trouble = `this browser ${isFull ? "has no room left for the site" : "refuses to keep the site's data"}`;
    this.#database?.close();
    this.#database = null;
    return null;
  }

  async #connection() {
    if (!this.#database) {
      const opening = indexedDB.open(this.name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
      const database = await result(opening);
      database.onversionchange = database.onclose = () => {
        database.close();
        this.#database = null;
      };
      this.#database = database;
    }
    return this.#database;
  }

  async #beginATurn() {
    const turn = (await this.#connection()).transaction(FILES, "readwrite");
    const [store, done] = [turn.objectStore(FILES), completion(turn)];
    /** @type {Contents | undefined} */
    const contents = await result(store.get(CONTENTS));
    // With none, the site's data is new or has been cleared, and all that is here is stored afresh.
    if (contents) await this.#takeIn(store, contents);
    else this.#known.clear();
    return { store, done, contents: contents ?? {} };
  }

  /** @param {IDBObjectStore} store @param {Contents} contents */
  async #takeIn(store, contents) {
    const paths = new Set([...Object.keys(contents), ...this.#known.keys()]);
    const changed = [...paths].filter(
      (path) => contents[path]?.stamp !== this.#known.get(path)?.stamp,
    );
    if (!changed.length) return;
    this.letGo();
    this.#setAsideUnstoredPlay(changed, contents);
    for (const path of paths) {
      const stored = contents[path];
      if (stored && stored.stamp !== this.#known.get(path)?.stamp) {
        const pieces = await result(
          store.getAll(IDBKeyRange.bound([path, 0], [path, stored.pieces - 1])),
        );
        this.#write(path, pieces);
        this.#known.set(path, { stamp: stored.stamp, ...this.#statusOf(path) });
      } else if (!stored) this.#remove(path);
    }
  }

  /**
   * If a run went on here, unstored, and another tab has used its id meanwhile, both are kept.
   * @param {string[]} theirs @param {Contents} contents
   */
  #setAsideUnstoredPlay(theirs, contents) {
    const contested = new Set(theirs.map(runOf));
    for (const run of this.#unstored().filter(isAHistory).map(runOf)) {
      if (!contested.has(run)) continue;
      const taken = new Set([...this.files.readdir(SAVES), ...Object.keys(contents).map(runOf)]);
      const stem = run.replace(/-\d+$/, "");
      let number = 1;
      while (taken.has(`${stem}-${number}`)) number++;
      const id = `${stem}-${number}`;
      this.files.rename(`${SAVES}/${run}`, `${SAVES}/${id}`);
      this.moved.set(run, id);
      for (const path of this.#known.keys()) if (runOf(path) === run) this.#known.delete(path);
    }
  }

  /** @param {{ store: IDBObjectStore, done: Promise<unknown>, contents: Contents }} turn */
  async #store({ store, done, contents }) {
    const known = new Map(this.#known);
    const [here, changed] = [new Set(this.#paths()), this.#unstored()];
    const gone = Object.keys(contents).filter((path) => !here.has(path));
    try {
      for (const path of gone) {
        store.delete(IDBKeyRange.bound([path, 0], [path, Infinity]));
        delete contents[path];
        known.delete(path);
      }
      for (const path of changed) {
        contents[path] = { stamp: Math.random(), pieces: this.#put(store, path) };
        known.set(path, { stamp: contents[path].stamp, ...this.#statusOf(path) });
      }
      if (gone.length || changed.length) store.put(contents, CONTENTS);
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    await done;
    this.#known = known;
    this.trouble = "";
  }

  /** Returns how many pieces it has. @param {IDBObjectStore} store @param {string} path */
  #put(store, path) {
    const bytes = this.files.readFile(path);
    const [before, now] = [this.#known.get(path), this.#statusOf(path)];
    const hasOnlyGrown =
      isAHistory(path) && before?.status.split(" ")[0] === now.status.split(" ")[0];
    const pieces = Math.floor(bytes.length / PIECE) + 1;
    for (
      let piece = hasOnlyGrown && before ? Math.floor(before.size / PIECE) : 0;
      piece < pieces;
      piece++
    ) {
      store.put(bytes.slice(piece * PIECE, (piece + 1) * PIECE), [path, piece]);
    }
    return pieces;
  }

  /** Locks and unfinished files are hidden, and are not kept. @returns {string[]} */
  #paths(folder = SAVES) {
    return this.files
      .readdir(folder)
      .filter((/** @type {string} */ name) => !name.startsWith("."))
      .map((/** @type {string} */ name) => `${folder}/${name}`)
      .flatMap((/** @type {string} */ path) =>
        this.files.isDir(this.files.stat(path).mode) ? this.#paths(path) : [path],
      );
  }

  #unstored() {
    return this.#paths().filter(
      (path) => this.#known.get(path)?.status !== this.#statusOf(path).status,
    );
  }

  /** The game replaces a file or adds to it, so its node or its size tells of any change. @param {string} path */
  #statusOf(path) {
    const { ino, size } = this.files.stat(path);
    return { status: `${ino} ${size}`, size };
  }

  /** @param {string} path @param {Uint8Array[]} pieces */
  #write(path, pieces) {
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const file = this.files.open(path, "w");
    for (const piece of pieces) this.files.write(file, piece, 0, piece.length);
    this.files.close(file);
  }

  /** @param {string} path */
  #remove(path) {
    if (this.files.analyzePath(path).exists) this.files.unlink(path);
    this.#known.delete(path);
  }
}
