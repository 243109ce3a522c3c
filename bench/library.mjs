// The calls on files are the commands, so these are the calls in memory.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { milliseconds } from "./harness.mjs";
import { inputSizes } from "./inputs.mjs";

const QUICK_CALLS = ["copy", "parse_mesh", "summarize", "to_glb"];
// A call keeps nothing for the next, so the slow ones are not repeated on more files.
const SLOW_CALLS = { small: ["cook", "preview_png"], corpus: ["cook"], tenfold: [], huge: ["cook", "preview_png"] };

export default function (bench) {
  const program = path.join(bench.root, "build/release/library_bench");
  bench.heading("library calls on one core: time / the time of copying the same bytes in memory");
  for (const [size, { label, path: input }] of Object.entries(inputSizes(bench))) {
    const report = execFileSync(program, [input, ...QUICK_CALLS, ...SLOW_CALLS[size]], { encoding: "utf8" });
    const lines = report.trim().split("\n");
    const { copy, ...calls } = Object.fromEntries(lines.map((line) => line.split(" ")));
    for (const [call, seconds] of Object.entries(calls)) {
      bench.report(`${label}, ${call}`, seconds / copy, { detail: milliseconds(Number(seconds)) });
    }
  }
}
