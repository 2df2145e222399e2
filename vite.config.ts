import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkOf, noCircularChunks } from './scripts/vite/chunks.ts';
import { smallFont } from './scripts/vite/font.ts';
import { iconsOneByOne } from './scripts/vite/icons.ts';
import { markOnRequest, wholeOfflineCopy } from './scripts/vite/offline.ts';
import { oldestBrowsers } from './scripts/vite/oldest-browsers.ts';
import { workerInSameBuild } from './scripts/vite/worker.ts';

export default defineConfig({
  // Relative addresses let the build work from any folder of any static host.
  base: './',
  server: { host: '127.0.0.1' },
  build: {
    outDir: 'dist/app',
    // The server's content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // Preloading needs a page, and a worker imports the games' rules, bots, tools and faults too.
      resolveDependencies: (file, needs) =>
        /-(rules|bot|tools|faults)|\/jobs-/.test(file) ? [] : needs,
    },
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkOf, debugName: 'by part' }],
        },
      },
    },
  },
  plugins: [
    oldestBrowsers(),
    smallFont(),
    iconsOneByOne(),
    noCircularChunks(),
    wholeOfflineCopy(),
    workerInSameBuild(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/app',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: {
        name: 'Recuadro',
        short_name: 'Recuadro',
        description: 'Ocho juegos de cuadrícula',
        lang: 'es',
        display: 'standalone',
        background_color: '#FAF4E8',
        theme_color: '#FAF4E8',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
      includeManifestIcons: false,
      integration: {
        // The service worker has a build of its own, which would chatter through `npm start`.
        configureCustomSWViteBuild(config) {
          config.logLevel = 'warn';
        },
      },
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,woff2,avif,svg,wasm}'],
        // The game that a contributor starts from is on no screen.
        globIgnores: ['**/template-*'],
        manifestTransforms: [markOnRequest],
        rollupFormat: 'iife',
      },
    }),
  ],
});
