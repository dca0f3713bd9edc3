import type { Powerup } from "blockwell/powerup";

export default {
  name: "Hold",
  hint: "Unlock hold",
  price: 3,
  pieces: 0,
  target: "self",
  unlocks: "hold",
} satisfies Powerup;
