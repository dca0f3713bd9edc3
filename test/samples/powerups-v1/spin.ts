import { type Board, type Powerup } from "blockwell/powerup";

export default {
  name: "Spin",
  hint: "Spin their pieces",
  price: 5,
  pieces: 5,
  target: "rival",
  fall: function (board: Board): void {
    board.turn();
  },
} satisfies Powerup;
