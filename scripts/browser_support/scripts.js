/** Finds the features that a script uses, by their paths in MDN's data. */

import { parse } from "acorn";
import { SyntaxKind } from "typescript/ast";
import { entryOf } from "./support.js";

const REGEX_FEATURES = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
};

/** TypeScript's names for what the data files under another. */
const ALIASES = { ReadonlyArray: "Array", ReadonlyMap: "Map", ReadonlySet: "Set" };

/**
 * Static blocks apart, every browser that the pages are for reads all of ES2022.
 * The start-up script must be read by far older ones, to tell them that they are too old.
 */
function syntaxFaults(file) {
  const isStartUp = file.fileName.endsWith("/start-up.js");
  const ecmaVersion = isStartUp ? 5 : 2022;
  try {
    parse(file.text, { ecmaVersion, sourceType: isStartUp ? "script" : "module" });
    return [];
  } catch (error) {
    return [{ line: error.loc.line, fault: `not ECMAScript ${ecmaVersion}: ${error.message}` }];
  }
}

/** Where the data might file a member of a type, or a global if there is no type. */
function pathsOf(type, member) {
  if (!type) return [`api.${member}`, `api.Window.${member}`, `javascript.builtins.${member}`];
  const name = (ALIASES[type] ?? type)
    .replace(/Constructor$/, "")
    .replace(/.*\d+Array$/, "TypedArray");
  return [
    `api.${name}.${member.replace(/^on([a-z]+)$/, "$1_event")}`,
    `api.${name}.${member}_static`,
    `javascript.builtins.${name}.${member}`,
    `javascript.builtins.Intl.${name}.${member}`,
  ];
}

/** A type's name, then its ancestors': the data files `showPopover` under `HTMLElement` alone. */
function lineageOf(type, checker) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((each) => lineageOf(each, checker));
  }
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name, ...bases.flatMap((base) => lineageOf(base, checker))];
}

/** The feature that a name stands for, if it is the browser's and not the pages' own. */
function featureOfName(node, checker) {
  const { parent, text } = node;
  const symbol = checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => /\blib\.[\w.]+\.d\.ts$/.test(path))) return;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node;
  const owner = isMember && parent.expression;
  const types = owner ? [owner.text, ...lineageOf(checker.getTypeAtLocation(owner), checker)] : [];
  const paths = owner ? types.filter(Boolean).flatMap((type) => pathsOf(type, text)) : [];
  const isGlobal = !owner || ["window", "globalThis"].includes(owner.text);
  return [...paths, ...(isGlobal ? pathsOf(null, text) : [])].find(entryOf);
}

function featuresOf(node, checker) {
  switch (node.kind) {
    case SyntaxKind.Identifier: {
      const isAttribute =
        node.parent.kind === SyntaxKind.PropertyAssignment && node.parent.name === node;
      // The pages set attributes as `h("div", { popover: true })` does.
      if (isAttribute) return [`html.global_attributes.${node.text}`];
      return [featureOfName(node, checker) ?? []].flat();
    }
    case SyntaxKind.ClassStaticBlockDeclaration:
      return ["javascript.classes.static.initialization_blocks"];
    case SyntaxKind.RegularExpressionLiteral:
    case SyntaxKind.StringLiteral:
    case SyntaxKind.NoSubstitutionTemplateLiteral:
    case SyntaxKind.TemplateHead:
    case SyntaxKind.TemplateMiddle:
    case SyntaxKind.TemplateTail:
      return Object.keys(REGEX_FEATURES).filter((name) => REGEX_FEATURES[name].test(node.text));
    default:
      return [];
  }
}

/** @param file From TypeScript, whose `checker` knows what type each member belongs to. */
export function usesInScript(file, checker) {
  const uses = syntaxFaults(file);
  (function visit(node) {
    for (const feature of featuresOf(node, checker)) {
      uses.push({ line: file.text.slice(0, node.end).split("\n").length, feature });
    }
    node.forEachChild(visit);
  })(file);
  return uses;
}
