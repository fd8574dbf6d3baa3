/** Tells the test's proxy of every error in the page, since WebKit's driver keeps no log. */

{
  const report = (words) => {
    // Not asynchronous, so that it has arrived before the test can end.
    const request = new XMLHttpRequest();
    request.open("POST", "/report", false);
    request.send(words);
  };
  const describe = (error) => `${error}\n${error?.stack}`;
  const onError = ({ error, message, target }) =>
    report(error ? describe(error) : (message ?? `not loaded: ${target.src ?? target.href}`));
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => report(describe(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => report(`blocked: ${blockedURI}`));
  console.error = (...words) => report(words.map(describe).join(" "));
}
