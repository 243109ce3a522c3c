import type { Material } from "three";
import type { DownloadListeners } from "../downloads.js";
import { count, setText, showError } from "./dom.js";
import type { Stage } from "./stage.js";

/** What the stage shows: one POI or the whole world. */
export interface View {
  setMaterial(material: Material): void;
  close(): void;
}

/** Shows the progress and the failures of a view's downloads, and draws what has arrived. */
export function reportTo(stage: Stage): DownloadListeners {
  return {
    onError: showError,
    onProgress: ({ done, pending, bytes }) => {
      const files = pending > 0 ? `Loading ${done} of ${done + pending} files` : count(done, "file");
      setText("progress", `${files}, ${Math.ceil(bytes / 1000).toLocaleString("en")} kB`);
      stage.redraw();
    },
  };
}
