export type { Progress } from "./downloads.js";
export type { MaterialChoice } from "./materials.js";
export type { Placement } from "./placement.js";
export { parsePrefabs } from "./prefabs-xml.js";
export { loadWorld, type World, type WorldOptions } from "./world.js";
