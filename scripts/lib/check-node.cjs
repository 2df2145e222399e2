// Stops a Node that the build tools do not run on. Its syntax is old, and the commands that a newcomer
// types load it with `node -r`, since a much older Node cannot even parse the other scripts.
var parts = process.versions.node.split('.').map(Number);
var major = parts[0];
var minor = parts[1];

// Vite's range. Outside it, npm leaves out the bundler's native code without a word.
var works = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

if (!works) {
  console.error(
    'Building Recuadro needs Node 22.12 or newer, or Node 20 from 20.19, and this is %s.',
    process.versions.node,
  );
  process.exit(1);
}
