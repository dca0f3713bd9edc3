import { cutterOf } from "../assets.ts";
import { VERSUS_FILE } from "./format.ts";

export const cutArt = cutterOf(VERSUS_FILE);
