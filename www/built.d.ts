// What scripts/bundle.ts writes into the script.

/** The wasm, deflated and in base64. */
declare const BUILT_WASM: string;
/** The source of the worker. Not in the teacher's page. */
declare const BUILT_WORKER: string;
/** The style sheet of the shadow root, or of the teacher's page. */
declare const BUILT_STYLES: string;
/** The compiled messages, as JSON. */
declare const BUILT_CATALOGUE: string;
/** index.html without its script. Not in the teacher's page. */
declare const BUILT_SHELL: string;
/** The function that wraps the whole script. */
declare function BUILT_SCRIPT(): void;
