// Tells a browser that cannot run the page so. It is served as written, so it must stay ES5.
(function () {
  var isNewEnough =
    "inert" in document.body &&
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height", "1dvh");
  if (isNewEnough) return;
  var words = {
    en: "This browser is too old for Tidebox. Please update it, or use another device. Tidebox needs at least:",
    de: "Dieser Browser ist zu alt für Tidebox. Bitte aktualisiere ihn oder nimm ein anderes Gerät. Tidebox braucht mindestens:",
    sv: "Den här webbläsaren är för gammal för Tidebox. Uppdatera den eller använd en annan enhet. Tidebox behöver minst:",
  };
  var language = navigator.language.slice(0, 2).toLowerCase();
  var notice = document.createElement("p");
  notice.id = "too-old";
  notice.lang = words[language] ? language : "en";
  notice.setAttribute("role", "alert");
  notice.style.cssText = "max-width:28em;margin:0 auto;padding:3em 1.2em;font:20px/1.5 sans-serif";
  notice.textContent = words[notice.lang] + " Safari/iOS 15.5, Chrome/Edge 108, Firefox 121.";
  document.body.appendChild(notice);
})();
