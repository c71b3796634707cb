import { markup } from "../markup.js";
import { folderOf, type Result, type RunFolder } from "../run-folder.js";
import { remarksOf, tableOf } from "./summary.js";

const STYLE = markup`
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
td, th { padding: 0.1rem 0.8rem; text-align: right }
details { border-top: 1px solid #ccc; padding: 0.4rem 0 }
summary { cursor: pointer }
img { max-width: 49%; vertical-align: top }
blockquote { white-space: pre-wrap; overflow-wrap: anywhere; margin: 0 0 0 1rem }
h3 { font-size: 1em; margin: 0.8rem 0 0.2rem }
.pass { color: #11692b } .fail { color: #b3261e } .error { color: #8a5a00 }`;

function attemptOf(folder: RunFolder, result: Result) {
  const { outcome, round, checks, error, prompt, reply, assumptions, judge, seconds } = result;
  const present = (...names: string[]) =>
    names
      .filter((name) => folder.has(`${folderOf(result.case, round)}/${name}`))
      .map((name) => [name, `${folderOf(encodeURIComponent(result.case), round)}/${name}`]);
  const section = (title: string, text: string | undefined) =>
    text && markup`<h3>${title}</h3><blockquote>${text}</blockquote>`;
  const pictures = present("drawing.png", "part.png").map(
    ([name, path]) =>
      markup`<a href="${path}"><img src="${path}" alt="${name}" loading="lazy"></a> `,
  );
  const files = present("design.json", "part.step", "log.jsonl", "result.json").map(
    ([name, path]) => markup`<a href="${path}">${name}</a> `,
  );
  const findings = checks.map(({ check, passed, message }) => {
    const verdict = passed ? "pass" : "fail";
    return markup`<li><b class="${verdict}">${verdict}</b> ${check}: ${message}</li>`;
  });
  const declared = assumptions.map(({ topic, chose, over, reason }) =>
    [`${topic}: ${chose}`, over && `over ${over}`, reason].filter(Boolean).join("; "),
  );
  return markup`<details ${outcome !== "pass" && "open"}>
<summary><b class="${outcome}">${outcome}</b> ${result.case}, round ${round}, ${seconds.toFixed(1)} s</summary>
${section("Request", prompt)}<p>${pictures}</p>${section("Error", error)}<ul>${findings}</ul>
${section("Reply", reply)}${section("Assumptions", declared.join("\n"))}
${section("Judge (advice only)", judge && `${judge.verdict}: ${judge.reason}`)}<p>${files}</p>
</details>`;
}

/** A run as one static page, with no script. Its pictures are those of the run's folder. */
export function pageOf(folder: RunFolder, results: Result[]): string {
  const [headings = [], ...rows] = tableOf(folder.run, results);
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'; object-src 'none'">
<meta name="viewport" content="width=device-width">
<title>datumkit evaluation</title>
<style>${STYLE}</style>
<h1>datumkit evaluation</h1>
<table><tr>${headings.map((cell) => markup`<th>${cell}</th>`)}</tr>
${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>`)}</table>
${remarksOf(folder.run, results).map((remark) => markup`<p>${remark}</p>`)}
${results.map((result) => attemptOf(folder, result))}
</html>
`.text;
}
