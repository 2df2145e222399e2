// Two rules that oxlint's own cannot state: its patterns see an import's text, not where it leads.
import { isBuiltin } from 'node:module';
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { objectionTo, UNDER_NODE } from './layers.mjs';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

function objectionToSpecifier(importer, specifier) {
  if (isBuiltin(specifier)) {
    return UNDER_NODE.test(importer) ? undefined : 'This layer runs in the browser too.';
  }
  if (specifier === 'recuadro') return objectionTo(importer, 'index.ts');
  if (!specifier.startsWith('.')) return undefined;
  // By way of src/ itself, so that a path that leaves it and comes back is seen for what it is.
  const imported = posix.join('src', posix.dirname(importer), specifier).replace(/^src\//, '');
  return objectionTo(importer, imported);
}

const layers = {
  create(context) {
    const importer = relative(SOURCE, context.filename).replaceAll(sep, '/');
    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const message = objectionToSpecifier(importer, source.value);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

/** The members of `Math` that give the same bits in every JavaScript engine. */
const EXACT = ['abs', 'ceil', 'clz32', 'floor', 'imul', 'max', 'min', 'round', 'sign', 'trunc'];

const exactArithmetic = {
  create(context) {
    const message = 'What decides a game uses integers: JavaScript engines differ on this.';
    function checkOperator(node) {
      if (node.operator.startsWith('**')) context.report({ node, message });
    }
    return {
      BinaryExpression: checkOperator,
      AssignmentExpression: checkOperator,
      MemberExpression(node) {
        const isInexact = node.object.name === 'Math' && !EXACT.includes(node.property.name);
        if (isInexact) context.report({ node, message });
      },
    };
  },
};

export default {
  meta: { name: 'recuadro' },
  rules: { layers, 'exact-arithmetic': exactArithmetic },
};
