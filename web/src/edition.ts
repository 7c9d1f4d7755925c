// Which lessons this copy of the page has.

import { choose_course, put_file } from "life-core";

export interface Edition {
  /** With none, the whole course. */
  addresses: string[];
  /** The teacher's own lessons. */
  files: [address: string, text: string][];
}

export function adopt({ addresses, files }: Edition): void {
  for (const [address, text] of files) put_file(address, new TextEncoder().encode(text));
  choose_course(addresses);
}
