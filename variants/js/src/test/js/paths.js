import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const inRepository = (path) => here(`../../../../../${path}`);

export const built = (path) => here(`../../../target/${path}`);

export const tool = (path) => here(`../../../node_modules/${path}`);
