import { occt } from "@datumkit/cad-occt";
import { openWorkbench } from "@datumkit/server/node";

export default (dir) => openWorkbench({ dir, engine: occt() });
