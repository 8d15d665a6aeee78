// Runs in the page before the app, and keeps the benchmark's readings in window.probe.
(() => {
  const probe = (window.probe = { moves: [], handlers: [], layoutShift: 0 });

  // Calls back with the times at which the next frame's work began and, once painted, ended.
  const afterPaint = then =>
    requestAnimationFrame(() => {
      const began = performance.now();
      const channel = new MessageChannel();
      channel.port1.onmessage = () => then(began, performance.now());
      channel.port2.postMessage(0);
    });

  probe.boardShown = new Promise(done => {
    new MutationObserver((changes, observer) => {
      if (document.querySelector("[data-digit]")) {
        observer.disconnect();
        afterPaint((began, ended) => done(ended));
      }
    }).observe(document, { subtree: true, childList: true });
  });

  new PerformanceObserver(list => {
    for (const shift of list.getEntries()) probe.layoutShift += shift.hadRecentInput ? 0 : shift.value;
  }).observe({ type: "layout-shift", buffered: true });

  let saves = 0;
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    saves++;
    setItem.call(this, key, value);
  };

  // A move costs its key's handlers plus the frame that shows it, without the idle wait between the two.
  let pressed, handled;
  const timeAMove = event => {
    if (!event.isTrusted || !/^[1-9]$/.test(event.key)) return;
    const savesBefore = saves;
    pressed = performance.now();
    probe.moveShown = new Promise(done =>
      afterPaint((began, ended) => {
        probe.handlers.push(handled - pressed);
        probe.moves.push(handled - pressed + (ended - began));
        done(saves > savesBefore && handled >= pressed);
      }));
  };
  addEventListener("keydown", timeAMove, true);
  addEventListener("keydown", () => (handled = performance.now()));
})();
