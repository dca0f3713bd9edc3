import type { Button } from "../game/buttons.ts";

/** What a bot gives while it thinks or waits. */
export const NO_PRESS = -1 as Button;
