// Works on a history in a process of its own. It reads jobs from its arguments, and prints each answer.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const [dir, jobs, dieAt] = process.argv.slice(2);

// Every write ends in a link or a rename, so these are all the states that a crash can leave.
let writes = 0;
for (const name of ["link", "rename"]) {
  const real = fs.promises[name];
  fs.promises[name] = (...paths) => {
    if (++writes === Number(dieAt)) process.kill(process.pid, "SIGKILL");
    return real(...paths);
  };
}
syncBuiltinESMExports();

const { openProject } = await import("@datumkit/cad/node");
const { occt } = await import("@datumkit/cad-occt");
const { openHistory } = await import("@datumkit/history");
const project = await openProject({ dir, engine: occt() });
const history = openHistory(project, { dir });
for (const [method, input] of JSON.parse(jobs)) {
  console.log(JSON.stringify(await history[method](input)));
}
await project.close();
