import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

/**
 * The method of the BRL-CAD agent (rs0125/BRLCAD_MCP), from its description: a running MGED is
 * given one `nirt` command for each ray. Its socket, and its own sums, are left out of the time.
 */
export async function peerOn(file: string, region: string) {
  const mged = spawn(join(process.env.DATUMKIT_BRLCAD ?? "", "mged"), ["-c", file], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const lines = createInterface({ input: mged.stdout })[Symbol.asyncIterator]();
  const ask = async (line: string) => {
    mged.stdin.write(`${line}; flush stdout\n`);
    return (await lines.next()).value as string;
  };
  await ask("set glob_compat_mode 0; puts ready");
  await ask(`draw ${region}; qray effects t; puts ready`);
  return {
    /** Fires the rays, and gives how many commands reported the region. */
    async fire(rays: readonly (readonly number[][])[]): Promise<number> {
      let hits = 0;
      for (const [origin = [], direction = []] of rays) {
        const command = `nirt -e {xyz ${origin.join(" ")}} -e {dir ${direction.join(" ")}} -e s -e q`;
        hits += Number(await ask(`puts [string match *${region}* [${command}]]`));
      }
      return hits;
    },
    close: () => mged.kill("SIGKILL"),
  };
}
