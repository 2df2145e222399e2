import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  // Relative addresses let the build work from any folder of any static host.
  base: './',
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: {
    outDir: 'dist/app',
    target: 'es2022',
    // The server's content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // What the first screen needs comes as one file, which also compresses better.
      output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
    },
  },
  plugins: [
    VitePWA({
      registerType: 'prompt',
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
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,webp,svg}'],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
