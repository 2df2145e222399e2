// A thread inherits no loader, so under tsx or vitest it has to learn TypeScript by itself.
import { register as registerForRequire } from 'tsx/cjs/api';
import { register as registerForImport } from 'tsx/esm/api';

registerForRequire();
registerForImport();

export default (await import('./pool-worker.ts')).default;
