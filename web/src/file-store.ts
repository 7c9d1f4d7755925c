// Keeps files for the next visit. They are too large for the storage that progress is in.

import type { StoredFile } from "./protocol";

const STORE = "files";
const ROOM = 100 << 20;

interface Entry {
  file: StoredFile;
  time: number;
}

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open("life");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
}).catch(() => null);

/** Says whether the browser allowed it. */
async function change(work: (store: IDBObjectStore) => void): Promise<boolean> {
  try {
    const transaction = (await database)?.transaction(STORE, "readwrite", { durability: "relaxed" });
    if (!transaction) return false;
    work(transaction.objectStore(STORE));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}

/** The oldest make room for the newest. */
export async function storedFiles(): Promise<StoredFile[]> {
  const files: StoredFile[] = [];
  await change((store) => {
    const request: IDBRequest<Entry[]> = store.getAll();
    request.onsuccess = () => {
      let room = ROOM;
      for (const { file } of request.result.sort((a, b) => b.time - a.time)) {
        if (file[1].length > room) store.delete(file[0]);
        else {
          room -= file[1].length;
          files.unshift(file);
        }
      }
    };
  });
  return files;
}

/** Says whether they were kept. */
export async function keepFiles(files: StoredFile[]): Promise<boolean> {
  if (files.length === 0) return true;
  return change((store) => {
    for (const file of files) store.put({ file, time: Date.now() } satisfies Entry, file[0]);
  });
}
