// The build puts Preact's own scripts ahead of the page's, and they leave these two globals.
const globals = /** @type {{preact: typeof import('preact'), preactHooks: typeof import('preact/hooks')}} */ (
  /** @type {unknown} */ (globalThis)
);

export const { h, render, Fragment, createContext } = globals.preact;
export const { useContext, useEffect, useErrorBoundary, useId, useLayoutEffect, useMemo, useRef, useState } =
  globals.preactHooks;
