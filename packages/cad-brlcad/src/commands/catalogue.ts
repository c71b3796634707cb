const words = (text: string) => text.split(/\s+/);

/**
 * The MGED commands that are passed on, by what they are for. Each acts on the open database or
 * the view alone: none runs a program, opens an editor, or reads or writes another file.
 */
export const CATALOGUE = {
  creating:
    words(`in make put cp cpi clone mirror inside arb rfarb 3ptarb copyeval rcc-blend rcc-cap
    rcc-tgc rcc-tor rpp-arch rpp-cap sph-part tor-rcc`),
  combining: words("r g c comb i build_region put_comb rm"),
  editing: words(`adjust edit sed oed p press accept reject keypoint permute facedef edgedir extrude
    mirface eqn bev facetize decompose fracture shells`),
  moving: words(
    "arced otranslate orotate oscale translate rotobj orot qorot tra rot sca copymat putmat push xpush npush pull",
  ),
  meshes: words(`bot_condense bot_decimate bot_face_fuse bot_face_sort bot_smooth bot_vertex_fuse
    nmg_collapse nmg_fix_normals nmg_simplify`),
  materials: words(
    "attr mater shader comb_color color edcomb item regdef reid relos remat prcolor",
  ),
  organising: words("mv mvall prefix kill killall killrefs killtree hide unhide title units tol"),
  listing:
    words(`ls l lt cat get get_type form exists tops tree search dbfind paths pathlist showmats
    listeval summary dbversion whatid whichid whichair which_shader`),
  measuring: words("bb analyze lint gqa"),
  viewing: words(
    "draw e B erase d Z who autoview ae center size zoom lookat eye_pt setview refresh shaded_mode",
  ),
} satisfies Record<string, string[]>;

/** What a command is for. */
export type Category = keyof typeof CATALOGUE;

/** The category of each command. */
export const CATEGORIES: ReadonlyMap<string, Category> = new Map(
  Object.entries(CATALOGUE).flatMap(([category, names]) =>
    names.map((name) => [name, category as Category]),
  ),
);

/** What to do instead of some commands that are not passed on. */
export const INSTEAD: readonly [commands: string[], hint: string][] = [
  [words("nirt vnirt query_ray vquery_ray"), 'Use brlcad_inspect with "what": "rays".'],
  [words("rt rrt art rtedge png plot postscript screengrab"), "Use brlcad_render."],
  [words("rtcheck check overlaps_tool"), 'Use brlcad_inspect with "what": "health".'],
  [words("keep dump dbconcat opendb closedb"), "Use brlcad_file to save, undo and restore."],
  [words("help ? apropos man"), 'Use brlcad_inspect with "what": "help".'],
];
