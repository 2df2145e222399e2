// Gives a browser that is too old a sentence in place of the app. It is a plain ES5 script, apart
// from the modules, so that it runs where they do not even parse.
(function () {
  // The newest thing that the app needs of Chrome, of Firefox and of Safari, in that order.
  function isRecent() {
    try {
      return (
        CSS.supports('color', 'color-mix(in srgb, red, red)') && Intl.Segmenter && RegExp('(?<=a)')
      );
      // oxlint-disable-next-line no-unused-vars -- ES5 has no catch without a name.
    } catch (error) {
      return false;
    }
  }
  if (isRecent()) return;

  var sentences = {
    es: 'Recuadro necesita un navegador más reciente: %OLDEST% o posterior.',
    ca: 'Recuadro necessita un navegador més recent: %OLDEST% o posterior.',
    en: 'Recuadro needs a newer browser: %OLDEST% or later.',
  };
  var tags = String(navigator.languages || navigator.language);
  var language = (/(?:^|,)(es|ca|en)\b/.exec(tags) || [])[1] || 'en';
  var main = document.createElement('main');
  main.textContent = sentences[language];
  main.style.cssText = 'display:block;max-width:30em;margin:20vh auto;padding:1em;font-size:1.3em';
  document.documentElement.lang = language;
  document.body.replaceChild(main, document.getElementById('app'));
})();
