import type { Author } from "@datumkit/cad";
import type { Batch, Objects } from "./objects.js";

/** The name and address that git shows for the user's commits. */
export interface Identity {
  name: string;
  email: string;
}

/** A commit, as the log gives it. */
export interface Commit {
  /** Git's id of it. */
  commit: string;
  parents: string[];
  author: Author;
  /** In ISO 8601. */
  time: string;
  message: string;
}

/** A commit with its place in the repository. */
export interface Node extends Commit {
  tree: string;
  seconds: number;
  /** The number of commits on the longest way back to the first, itself included. */
  depth: number;
  /** The designs in which it differs from all of its parents. Not known of another program's commit. */
  designs?: string[];
}

const MODEL: Identity = { name: "Model", email: "model@datumkit.invalid" };
const USER: Identity = { name: "User", email: "user@datumkit.invalid" };
// Git's times are whole seconds, in which many commits can fall: the depth orders those. The
// designs spare a log the reading of every tree.
const TRAILERS = /\n\nDatumkit-Depth: (\d+)\n((?:Datumkit-Design: [^\n]+\n)*)$/;

// No commit is older than its parents, so in this order each comes before them.
const newestFirst = (first: Node, second: Node) =>
  second.seconds - first.seconds || second.depth - first.depth;

/** A commit without what only the repository needs. */
export function describeCommit({ commit, parents, author, time, message }: Node): Commit {
  return { commit, parents, author, time, message };
}

/** The graph of commits. */
export class Commits {
  readonly #known = new Map<string, Node>();

  constructor(
    private readonly objects: Objects,
    private readonly identity = USER,
  ) {}

  async read(commit: string): Promise<Node> {
    const known = this.#known.get(commit);
    if (known) return known;
    const { tree, parent, author, committer, message } = await this.objects.commit(commit);
    const [, depth = 0, designs] = TRAILERS.exec(message) ?? [];
    const node: Node = {
      commit,
      parents: parent,
      author: author.email === MODEL.email ? "model" : "user",
      time: new Date(committer.timestamp * 1000).toISOString(),
      message: message.replace(TRAILERS, "").trimEnd(),
      tree,
      seconds: committer.timestamp,
      depth: Number(depth),
      designs: designs
        ?.split("\n")
        .slice(0, -1)
        .map((line) => line.slice(line.indexOf(" ") + 1)),
    };
    this.#known.set(commit, node);
    return node;
  }

  async write(
    batch: Batch,
    {
      tree,
      parents,
      author,
      message,
      designs,
    }: Required<Omit<Node, "commit" | "time" | "seconds" | "depth">>,
  ): Promise<string> {
    const before = await Promise.all(parents.map((parent) => this.read(parent)));
    const now = new Date();
    const signature = {
      ...(author === "model" ? MODEL : this.identity),
      timestamp: Math.max(Math.floor(now.getTime() / 1000), ...before.map((one) => one.seconds)),
      timezoneOffset: now.getTimezoneOffset(),
    };
    const depth = 1 + Math.max(0, ...before.map((one) => one.depth));
    const trailers = [`Depth: ${depth}`, ...designs.map((name) => `Design: ${name}`)];
    return batch.commit({
      tree,
      parent: parents,
      author: signature,
      committer: signature,
      message: `${message}\n\n${trailers.map((line) => `Datumkit-${line}\n`).join("")}`,
    });
  }

  /** Some commits and all before them, newest first. `waiting` holds those that are known to come. */
  async *walk(tips: readonly string[]): AsyncGenerator<{ node: Node; waiting: readonly Node[] }> {
    const seen = new Set<string>();
    const waiting: Node[] = [];
    for (let next = tips; ; ) {
      const fresh = [...new Set(next)].filter((commit) => !seen.has(commit));
      for (const commit of fresh) seen.add(commit);
      waiting.push(...(await Promise.all(fresh.map((commit) => this.read(commit)))));
      const node = waiting.sort(newestFirst).shift();
      if (!node) return;
      yield { node, waiting };
      next = node.parents;
    }
  }

  /** The latest commits that two lines have in common. There are several after crossed merges. */
  async bases(ours: readonly string[], theirs: readonly string[]): Promise<string[]> {
    const [OURS, THEIRS, PASSED] = [1, 2, 4];
    const marks = new Map<string, number>();
    const mark = (commits: readonly string[], flags: number) => {
      for (const commit of commits) marks.set(commit, (marks.get(commit) ?? 0) | flags);
    };
    mark(ours, OURS);
    mark(theirs, THEIRS);
    const found: string[] = [];
    for await (const { node, waiting } of this.walk([...ours, ...theirs])) {
      if (marks.get(node.commit) === (OURS | THEIRS)) {
        found.push(node.commit);
        mark([node.commit], PASSED);
      }
      mark(node.parents, marks.get(node.commit) ?? 0);
      const left = [...node.parents, ...waiting.map(({ commit }) => commit)];
      if (left.every((commit) => (marks.get(commit) ?? 0) & PASSED)) break;
    }
    return found;
  }
}
