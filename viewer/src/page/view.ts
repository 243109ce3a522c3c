import type { Progress } from "../downloads.js";
import type { MaterialChoice } from "../materials.js";
import { count, setText } from "./dom.js";

/** What the stage shows: one POI or the whole world. */
export interface View {
  setMaterial(material: MaterialChoice): void;
  close(): void;
}

export function showProgress({ done, pending, bytes }: Progress): void {
  const size = `${Math.ceil(bytes / 1000).toLocaleString("en")} kB`;
  setText(
    "progress",
    pending > 0 ? `Loading ${done} of ${done + pending} files, ${size}` : `${count(done, "file")}, ${size}`,
  );
}
