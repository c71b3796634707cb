import enclosure from "./enclosure/SKILL.md";
import fastenerHole from "./fastener-hole/SKILL.md";
import gear from "./gear/SKILL.md";
import lattice from "./lattice/SKILL.md";
import modelFromDrawing from "./model-from-drawing.yaml";
import render from "./render.yaml";
import skillCreator from "./skill-creator/SKILL.md";
import threadInsert from "./thread-insert/SKILL.md";

/** The built-in skills, as the files that a user would write. */
export const cadSkills: readonly { path: string; text: string }[] = [
  { path: "enclosure/SKILL.md", text: enclosure },
  { path: "gear/SKILL.md", text: gear },
  { path: "fastener-hole/SKILL.md", text: fastenerHole },
  { path: "thread-insert/SKILL.md", text: threadInsert },
  { path: "lattice/SKILL.md", text: lattice },
  { path: "skill-creator/SKILL.md", text: skillCreator },
  { path: "model-from-drawing.yaml", text: modelFromDrawing },
  { path: "render.yaml", text: render },
];
