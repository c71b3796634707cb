import type { Diagnostic, Feature } from "@datumkit/cad";
import type { DesignView } from "@datumkit/server/client";
import {
  Box,
  CircleDot,
  Cone,
  Container,
  Cylinder,
  FileInput,
  FlipHorizontal2,
  Grip,
  type IconNode,
  Layers2,
  Move,
  PencilRuler,
  Radius,
  RotateCw,
  Settings,
  Shapes,
  TriangleAlert,
} from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Facts, Fold, Section } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { highlighted, pickedFeature } from "../state/viewport.js";
import { number, t } from "../text/text.js";

const PAGE = 100;

const ICONS: Partial<Record<Feature["op"], IconNode>> = {
  box: Box,
  cylinder: Cylinder,
  cone: Cone,
  hole: CircleDot,
  pattern: Grip,
  fillet: Radius,
  chamfer: Radius,
  sketch: PencilRuler,
  extrude: Layers2,
  pocket: Layers2,
  revolve: RotateCw,
  mirror: FlipHorizontal2,
  move: Move,
  import: FileInput,
  insert: FileInput,
  enclosure: Container,
  insert_boss: Cylinder,
  fastener_holes: CircleDot,
  gear: Settings,
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${shown(field)}`);
  return `{${fields.join(", ")}}`;
}

function Row({ feature, problems }: { feature: Feature; problems: Diagnostic[] }) {
  const { id, op, ...fields } = feature;
  const light = () => {
    highlighted.value = id;
  };
  const dim = () => {
    highlighted.value = undefined;
  };
  return (
    <li
      class={pickedFeature.value === id ? "picked" : ""}
      onPointerEnter={light}
      onPointerLeave={dim}
      onFocusIn={light}
      onFocusOut={dim}
    >
      <Fold
        summary={
          <>
            <Icon of={ICONS[op] ?? Shapes} />
            <span class="name">{id}</span>
            {problems.length > 0 && <Icon of={TriangleAlert} class="warning" />}
            <span class="aside">{op}</span>
          </>
        }
      >
        <Facts of={Object.entries(fields).map(([name, value]) => [name, shown(value)])} />
        <Problems of={problems} />
      </Fold>
    </li>
  );
}

/** The features in the order in which they apply, and the bodies that they leave. */
export function Features({ view: { design, bodies, diagnostics } }: { view: DesignView }) {
  const [most, setMost] = useState(PAGE);
  const [sought, setSought] = useState("");
  const found = design.features.filter(({ id, op }) =>
    `${id} ${op}`.toLowerCase().includes(sought.toLowerCase()),
  );
  return (
    <>
      <Section title={t("features")} aside={number(design.features.length)}>
        {(design.features.length > 15 || sought) && (
          <input
            type="search"
            aria-label={t("features.search")}
            placeholder={t("features.search")}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        )}
        <ol class="tree">
          {found.slice(0, most).map((feature) => (
            <Row
              key={feature.id}
              feature={feature}
              problems={diagnostics.filter((one) => one.feature === feature.id)}
            />
          ))}
        </ol>
        {found.length > most && <Button onClick={() => setMost(most + PAGE)}>{t("more")}</Button>}
      </Section>
      <Section title={t("bodies")} aside={number(bodies.length)}>
        <ul class="bodies">
          {bodies.slice(0, PAGE).map(({ name, color, material, volume }) => (
            <li key={name}>
              <span class="swatch" style={{ background: color }} />
              <span class="name">{material ? `${name} · ${material}` : name}</span>
              <span class="aside">{number(volume, { maximumFractionDigits: 0 })} mm³</span>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
