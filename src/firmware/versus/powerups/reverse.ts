import { Button, type Powerup } from "../powerup.ts";

export default {
  name: "Reverse",
  hint: "Reverse their keys",
  price: 4,
  pieces: 6,
  target: "rival",
  // prettier-ignore
  icon: [
    "..r......",
    ".rr......",
    "rrrrrrrr.",
    ".rr......",
    "..r...y..",
    "......yy.",
    ".yyyyyyyy",
    "......yy.",
    "......y..",
  ],
  filter: function (button: Button): Button {
    if (button === Button.Left) return Button.Right;
    if (button === Button.Right) return Button.Left;
    if (button === Button.Cw) return Button.Ccw;
    return button === Button.Ccw ? Button.Cw : button;
  },
} satisfies Powerup;
