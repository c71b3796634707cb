// Stands for the module that the build writes: page.html, with its styles and script inside.
export default "" as string;
