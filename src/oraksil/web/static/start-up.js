/**
 * Runs before the first paint. It sets the theme, then starts the arcade or says why it cannot.
 * It is a classic script in ES5, so that a browser that is too old for the rest can read it.
 */

(function () {
  var root = document.documentElement;

  /** The newest things that the pages need: Safari 16, Chrome 110 and Firefox 121 have all. */
  function isRecentEnough() {
    return (
      "toSorted" in Array.prototype &&
      "HTMLDialogElement" in window &&
      "CSS" in window &&
      CSS.supports("container-type", "size") &&
      CSS.supports("selector(:has(a))")
    );
  }

  /** This only reads, because storage that is merely full is no reason to turn anyone away. */
  function hasStorage() {
    try {
      return localStorage.length >= 0 && sessionStorage.length >= 0;
    } catch (_blocked) {
      return false;
    }
  }

  /** Follows the system's theme, unless preferences.js has stored or announces another. */
  function followTheme() {
    var system = matchMedia("(prefers-color-scheme: dark)");
    var chosen = hasStorage() ? localStorage.getItem("theme") : null;
    function show() {
      var isDark = chosen === '"dark"' || (chosen !== '"light"' && system.matches);
      root.setAttribute("data-theme", isDark ? "dark" : "light");
    }
    show();
    system.onchange = show;
    addEventListener("theme-chosen", function (event) {
      chosen = JSON.stringify(/** @type {CustomEvent} */ (event).detail);
      show();
    });
  }

  function start() {
    var obstacle = !isRecentEnough() ? "too-old" : !hasStorage() ? "no-storage" : "";
    var notice = obstacle && document.getElementById(obstacle);
    var script = document.createElement("script");
    if (notice) return notice.removeAttribute("hidden");
    script.type = "module";
    script.src = /** @type {HTMLLinkElement} */ (document.getElementById("main")).href;
    document.head.appendChild(script);
  }

  document.addEventListener("DOMContentLoaded", start);
  followTheme();
})();
