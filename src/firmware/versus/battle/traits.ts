// What the match needs to know of a powerup in force, in a few bits, so that most need not stay in RAM.
import type { Powerup } from "../powerup.ts";

export const enum Trait {
  /** The `Look` bits. */
  Looks = 7,
  Attack = 8,
  DoublesGravity = 16,
  Reflects = 32,
  Spies = 64,
  /** It has the hook of that name. */
  Filter = 128,
  Deal = 256,
  Fall = 512,
  Charge = 1024,
  Lock = 2048,
  End = 4096,
  Earn = 8192,
  /** These hooks run too often in play to be read from Storage each time. */
  Busy = Filter | Fall,
}

export function traitsOf(powerup: Powerup): number {
  return (
    ((powerup.look || 0) & Trait.Looks) |
    (powerup.target === "rival" ? Trait.Attack : 0) |
    (powerup.doublesGravity ? Trait.DoublesGravity : 0) |
    (powerup.reflects ? Trait.Reflects : 0) |
    (powerup.spies ? Trait.Spies : 0) |
    (powerup.filter ? Trait.Filter : 0) |
    (powerup.deal ? Trait.Deal : 0) |
    (powerup.fall ? Trait.Fall : 0) |
    (powerup.charge ? Trait.Charge : 0) |
    (powerup.lock ? Trait.Lock : 0) |
    (powerup.end ? Trait.End : 0) |
    (powerup.earn ? Trait.Earn : 0)
  );
}
