/** Finds the features that a style sheet uses, by their paths in MDN's data. */

import { parse, walk } from "css-tree";
import { data } from "./support.js";

/** Functions are filed under their type, as `css.types.color.light-dark` is. */
const FUNCTIONS = new Map();
(function index(path, entry) {
  for (const name of Object.keys(entry).filter((each) => each !== "__compat")) {
    if (!FUNCTIONS.has(name) || path === "css.types") FUNCTIONS.set(name, `${path}.${name}`);
    index(`${path}.${name}`, entry[name]);
  }
})("css.types", data.css.types);

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** @param node From css-tree, as is `around`, which holds the rule and the declaration it is in. */
function featuresOf(node, around) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  const property = `css.properties.${around.declaration?.property}`;
  switch (node.type) {
    case "Rule":
      return around.rule ? ["css.selectors.nesting"] : [];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Atrule":
      return [`css.at-rules.${name}`, ...(around.rule ? ["css.selectors.nesting"] : [])];
    case "Feature":
      return [`css.at-rules.${node.kind}.${name}`];
    case "FeatureRange":
      return node.kind === "media" ? ["css.at-rules.media.range_syntax"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      // A maker's own, such as `::-moz-progress-bar`, is meant for that browser alone.
      return name.startsWith("-") ? [] : [`css.selectors.${name}`];
    case "Declaration":
      return node.property.startsWith("-") ? [] : [`css.properties.${node.property}`];
    case "Identifier":
      return [`${property}.${name}`];
    case "Function": {
      const isRelative = node.children.first?.name === "from";
      const feature = FUNCTIONS.get(name) ?? `${property}.${name}`;
      return [isRelative ? `${feature}.relative_syntax` : feature];
    }
    case "Dimension":
      return [
        `css.types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`,
      ];
    default:
      return [];
  }
}

/** The prefixes with which the same block also sets this property. */
function prefixesOf(property, block) {
  const properties = block?.children.toArray().map((each) => each.property) ?? [];
  return ["-webkit-", "-moz-"].filter((prefix) => properties.includes(prefix + property));
}

/** @param {string} source */
export function usesInStyles(source) {
  const uses = [];
  // css-tree reads a nested rule only if it begins with `&`. Any other is an error to it.
  const onParseError = ({ line, message }) =>
    uses.push({ line, fault: `a nested rule, or a slip: ${message}` });
  const sheet = parse(source, { positions: true, parseCustomProperty: true, onParseError });
  walk(sheet, function (node) {
    // What is inside `@supports` reaches only the browsers that have it.
    if (this.atrule?.name === "supports" && node !== this.atrule) return;
    const prefixes = prefixesOf(this.declaration?.property ?? node.property, this.block);
    for (const feature of featuresOf(node, this)) {
      uses.push({ line: node.loc.start.line, feature, prefixes });
    }
  });
  return uses;
}
