// Solo games, training and matches run the same fallback. Storage holds its functions once, in a file that each of
// these overlays evaluates in its own scope. For that they must agree on their names.
import * as t from "@babel/types";
import { sizeOf, walk } from "../passes/ast.ts";
import { PART_MARK, type Declaration } from "../passes/program.ts";
import { isPlainFunction } from "./script.ts";

/** In nodes. Less is not worth another look-up in Storage. */
const LEAST_SAVED = 1000;

export interface Sharing<Member> {
  members: Member[];
  functions: Declaration[];
}

/** A part's name in Storage differs from overlay to overlay. */
function isShareable({ value }: Declaration): boolean {
  let namesPart = false;
  if (!isPlainFunction(value)) return false;
  walk(value, (node) => void (namesPart ||= t.isStringLiteral(node) && node.value.startsWith(PART_MARK)));
  return !namesPart;
}

function savedBy({ members, functions }: Sharing<unknown>): number {
  return (members.length - 1) * functions.reduce((nodes, { value }) => nodes + sizeOf(value!), 0);
}

/** Of the groups that start with the largest offers, the one that saves the most. It may be empty. */
export function chooseSharing<Member>(
  candidates: Member[],
  offerOf: (member: Member) => Declaration[],
): Sharing<Member> {
  const offers = candidates
    .map((member) => ({ member, functions: offerOf(member).filter(isShareable) }))
    .toSorted((a, b) => b.functions.length - a.functions.length);
  let best: Sharing<Member> = { members: [], functions: [] };
  let group: Sharing<Member> = { members: [], functions: offers[0]?.functions ?? [] };
  for (const { member, functions } of offers) {
    group = {
      members: [...group.members, member],
      functions: group.functions.filter((one) => functions.includes(one)),
    };
    if (savedBy(group) > Math.max(savedBy(best), LEAST_SAVED)) best = group;
  }
  return best;
}
