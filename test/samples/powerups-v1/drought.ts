import { type Board, Button, Kind, NO_BUTTON, type Powerup } from "blockwell/powerup";

export default {
  name: "Drought",
  hint: "An S, and no drop",
  price: 4,
  pieces: 3,
  target: "rival",
  start: function (board: Board): void {
    board.setNext(0, Kind.S);
  },
  filter: function (button: Button): Button | typeof NO_BUTTON {
    return button === Button.Hard ? NO_BUTTON : button;
  },
} satisfies Powerup;
