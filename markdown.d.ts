// Prompts are Markdown files, which the build inlines as text.
declare module "*.md" {
  const text: string;
  export default text;
}

// So is code that runs in a sandbox, once it has been bundled.
declare module "*?bundled" {
  const text: string;
  export default text;
}

// So are skills made of steps.
declare module "*.yaml" {
  const text: string;
  export default text;
}
