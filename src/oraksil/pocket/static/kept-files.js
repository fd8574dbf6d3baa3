/**
 * Keeps the data folder in IndexedDB. Files are kept in blocks, so that a move writes only the few
 * that it has changed, and one transaction makes that all or nothing.
 */

const BLOCK_BYTES = 32 * 1024;
const [BLOCKS, WRITER] = ["blocks", "writer"];
/** SQLite counts its commits in these bytes of a database. A file's time is too coarse to tell. */
const [COUNTER_AT, COUNTER_BYTES] = [24, 4];

/** Another tab has taken over, and this one must write nothing more. */
export class Replaced extends Error {}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
function areEqual(one, other) {
  if (one.length !== other.length) return false;
  for (let place = 0; place < one.length; place++) if (one[place] !== other[place]) return false;
  return true;
}

/** @param {string} name */
function connect(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const store of [BLOCKS, WRITER]) opening.result.createObjectStore(store);
  };
  return resultOf(opening);
}

export class KeptFiles {
  /** @type {Map<string, {stamp: string, blocks: Uint8Array[]}>} What IndexedDB has, by path. */
  #kept = new Map();
  #writer = Math.random();
  /** @type {IDBDatabase | undefined} Only once it has been read, or a write could destroy it. */
  #database;

  /**
   * From now on, only this tab may write.
   * @param {string} name Sites in different folders of one host keep their files apart.
   */
  async open(name) {
    const database = await connect(name);
    const takingOver = database.transaction([BLOCKS, WRITER], "readwrite");
    takingOver.objectStore(WRITER).put(this.#writer, WRITER);
    // A full disk refuses even that mark. This tab then writes under the earlier one, once it can.
    const isMarked = await endOf(takingOver).then(Boolean, () => false);
    const reading = database.transaction([BLOCKS, WRITER]);
    const [stored, writer] = await Promise.all([
      resultOf(reading.objectStore(BLOCKS).getAll()),
      resultOf(reading.objectStore(WRITER).get(WRITER)),
    ]);
    if (!isMarked) this.#writer = writer;
    this.#database = database;
    for (const { path, bytes } of stored) {
      if (!this.#kept.has(path)) this.#kept.set(path, { stamp: "", blocks: [] });
      this.#kept.get(path)?.blocks.push(bytes);
    }
  }

  /** @param {any} files Pyodide's file system. */
  writeInto(files) {
    for (const [path, { blocks }] of this.#kept) {
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      const file = files.open(path, "w");
      for (const block of blocks) files.write(file, block, 0, block.length);
      files.close(file);
    }
  }

  /**
   * Settles once all that is in the folder now is on the disk. One call must end before the next.
   * @param {any} files Pyodide's file system.
   * @param {string} folder
   */
  async keep(files, folder) {
    if (!this.#database) throw new Error("Storage is blocked");
    const stamps = new Map(stampsIn(files, folder));
    const changed = [...new Set([...stamps.keys(), ...this.#kept.keys()])]
      .filter((path) => stamps.get(path) !== this.#kept.get(path)?.stamp)
      .map((path) => ({ path, blocks: stamps.has(path) ? blocksOf(files.readFile(path)) : [] }));
    if (!changed.length) return;
    try {
      this.#database.transaction(WRITER);
    } catch {
      // Safari closes the connection of a tab that has been in the background.
      this.#database = await connect(this.#database.name);
    }
    const transaction = this.#database.transaction([BLOCKS, WRITER], "readwrite", {
      durability: "strict",
    });
    if ((await resultOf(transaction.objectStore(WRITER).get(WRITER))) !== this.#writer) {
      throw new Replaced();
    }
    const store = transaction.objectStore(BLOCKS);
    for (const { path, blocks } of changed) {
      const before = this.#kept.get(path)?.blocks ?? [];
      for (const [number, block] of blocks.entries()) {
        if (before[number] && areEqual(block, before[number])) continue;
        store.put({ path, bytes: block.slice() }, [path, number]);
      }
      store.delete(IDBKeyRange.bound([path, blocks.length], [path, Infinity]));
    }
    await endOf(transaction);
    for (const { path, blocks } of changed) {
      const stamp = stamps.get(path);
      if (stamp) this.#kept.set(path, { stamp, blocks });
      else this.#kept.delete(path);
    }
  }
}

/** @param {Uint8Array} bytes */
function blocksOf(bytes) {
  return Array.from({ length: Math.ceil(bytes.length / BLOCK_BYTES) }, (_, number) =>
    bytes.subarray(number * BLOCK_BYTES, (number + 1) * BLOCK_BYTES),
  );
}

/**
 * Each file's path, and a stamp that changes whenever the file does.
 * @param {any} files
 * @param {string} folder
 * @returns {Generator<[string, string]>}
 */
function* stampsIn(files, folder) {
  for (const name of files.readdir(folder)) {
    if (name.startsWith(".") || name.endsWith(".lock")) continue;
    const path = `${folder}/${name}`;
    const { mode, size, mtime } = files.stat(path);
    if (files.isDir(mode)) {
      yield* stampsIn(files, path);
      continue;
    }
    const [file, counter] = [files.open(path, "r"), new Uint8Array(COUNTER_BYTES)];
    files.read(file, counter, 0, COUNTER_BYTES, COUNTER_AT);
    files.close(file);
    yield [path, `${size} ${mtime.getTime()} ${counter}`];
  }
}
