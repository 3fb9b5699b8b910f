// The release binary and the empty app that it is measured against, each with the same help.
import { RealApp } from "../app/real-app.mjs";
import { TABLET } from "../app/screen.mjs";

/** What `src-tauri/src/interpreter.rs` sets, and `graphics.rs` where there is no GPU. */
const SETTINGS = {
  JSC_useBBQJIT: "false",
  JSC_useOMGJIT: "false",
  GDK_GL: "disable",
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
};

export const launch = (scope, binary, options = {}) =>
  RealApp.start(scope, { binary, env: SETTINGS, size: TABLET, ...options });
