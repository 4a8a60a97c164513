import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig({ ignores: ["target"] }, js.configs.recommended, typescript.configs.recommended, {
  // The type checker knows the globals of each environment.
  rules: { "no-undef": "off" },
});
