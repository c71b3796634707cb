// Prompts are Markdown files, which the build inlines as text.
declare module "*.md" {
  const text: string;
  export default text;
}
