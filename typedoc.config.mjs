import { Converter, ReflectionKind } from "typedoc";

/** Each package's entries are read from its "exports", which leaves the main one with no name. */
function nameMainEntries({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.getReflectionsByKind(ReflectionKind.Module)) entry.name ||= "main";
  });
}

export default {
  name: "datumkit",
  entryPointStrategy: "packages",
  entryPoints: ["packages/*"],
  exclude: ["packages/cli"],
  // The type check has found any errors already.
  packageOptions: {
    disableSources: true,
    skipErrorChecking: true,
    validation: { notExported: false },
  },
  plugin: [nameMainEntries],
  out: "api-docs",
  readme: "none",
  treatWarningsAsErrors: true,
};
