import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export default function (bench) {
  bench.heading("viewer");
  const world = bench.corpus && path.join(bench.corpus, "wildwest");
  const prefabs = world && fs.existsSync(world) && fs.readdirSync(world, { recursive: true }).find((name) => name.endsWith("prefabs.xml"));
  const inputs = prefabs ? [world, path.join(world, prefabs)] : [];
  execFileSync("npm", ["--prefix", path.join(bench.root, "viewer"), "run", "-s", "bench", "--", ...inputs], { stdio: "inherit" });
}
