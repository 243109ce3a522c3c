import { execFileSync } from "node:child_process";
import path from "node:path";
import { milliseconds } from "./harness.mjs";
import { inputSizes } from "./inputs.mjs";

export default function (bench) {
  bench.heading("library calls on one core: time / the time of copying the same bytes in memory");
  for (const { label, path: input } of Object.values(inputSizes(bench))) {
    const report = execFileSync(path.join(bench.root, "build/release/library_bench"), [input], { encoding: "utf8" });
    const { copy, ...calls } = Object.fromEntries(report.trim().split("\n").map((line) => line.split(" ")));
    for (const [call, seconds] of Object.entries(calls)) {
      bench.report(`${label}, ${call}`, seconds / copy, { detail: milliseconds(Number(seconds)) });
    }
  }
}
