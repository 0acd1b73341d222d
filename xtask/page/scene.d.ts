// What the page's shell expects of a problem's script.
import type { Scene } from "replay/main.js";

export function makeScene(story: unknown): Scene | Promise<Scene>;
