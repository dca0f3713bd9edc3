// Whole numbers as the user types them on the command line.
import { InvalidArgumentError } from "commander";

export function isWholeNumber(text: string, least: number, most: number): boolean {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
}

/** Reads a flag's value. A refusal starts with `opening`. */
export function wholeNumberParser(
  least: number,
  most: number,
  opening = "It must be",
): (text: string) => number {
  return (text) => {
    if (!isWholeNumber(text, least, most))
      throw new InvalidArgumentError(`${opening} a whole number from ${least} to ${most}.`);
    return Number(text);
  };
}
