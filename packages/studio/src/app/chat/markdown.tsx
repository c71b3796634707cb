import MarkdownIt from "markdown-it";
import { type ComponentChild, h } from "preact";
import { useMemo } from "preact/hooks";
import { Code } from "../controls/layout.js";

// Tokens become elements directly. No HTML is ever parsed, so markup in a reply stays text.
const parser = new MarkdownIt({ html: false, breaks: true });
type Token = ReturnType<typeof parser.parse>[number];

const LINK = /^(https?:\/\/|mailto:)/i;

function link(target: unknown, children: ComponentChild): ComponentChild {
  const href = String(target);
  if (!LINK.test(href)) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

function leaf(token: Token): ComponentChild {
  const { type, content } = token;
  if (type === "inline") return nodesOf(token.children ?? []);
  if (type === "fence" || type === "code_block") return <Code text={content.trimEnd()} />;
  if (type === "code_inline") return <code>{content}</code>;
  // To load a picture would tell its host whatever the model has put into the address.
  if (type === "image") return link(token.attrGet("src"), content || token.attrGet("src"));
  return ["br", "hr"].includes(token.tag) ? h(token.tag, {}) : content;
}

function branch(token: Token, children: ComponentChild[]): ComponentChild {
  const { tag } = token;
  if (token.hidden) return children;
  if (tag === "a") return link(token.attrGet("href"), children);
  if (/^h\d$/.test(tag)) return <h3>{children}</h3>;
  if (tag === "ol") return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
  if (tag === "table") return h(tag, { tabIndex: 0 }, children);
  return h(tag, { style: token.attrGet("style") ?? undefined }, children);
}

function nodesOf(tokens: readonly Token[]): ComponentChild[] {
  const open: { token: Token; siblings: ComponentChild[] }[] = [];
  let nodes: ComponentChild[] = [];
  for (const token of tokens) {
    const parent = token.nesting < 0 ? open.pop() : undefined;
    if (parent) {
      parent.siblings.push(branch(parent.token, nodes));
      nodes = parent.siblings;
    } else if (token.nesting > 0) {
      open.push({ token, siblings: nodes });
      nodes = [];
    } else {
      nodes.push(leaf(token));
    }
  }
  return nodes;
}

/** A model's Markdown. It can load nothing and run nothing. */
export function Markdown({ text }: { text: string }) {
  return useMemo(() => <div class="markdown">{nodesOf(parser.parse(text, {}))}</div>, [text]);
}
