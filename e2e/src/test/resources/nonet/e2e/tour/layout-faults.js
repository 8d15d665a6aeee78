// Lists what is wrong with the layout of the open dialog or, without one, of the page.
async rules => {
  const { width, mayScroll, insets } = JSON.parse(rules);
  await new Promise(requestAnimationFrame);
  scrollTo(0, 0);

  const faults = new Set();
  const page = document.documentElement;
  const scope = document.querySelector("dialog:modal") ?? document.querySelector("main");
  const hasBoard = scope.matches(".boarded");
  const nameOf = element => `"${(element.ariaLabel || element.textContent || element.tagName).trim().slice(0, 30)}"`;
  const isShown = element => element.checkVisibility() && element.getBoundingClientRect().width > 1;
  const sticksOut = (inner, outer, start, end) => inner[start] < outer[start] - 1 || inner[end] > outer[end] + 1;

  function checkScrolling() {
    if (page.scrollWidth > width) faults.add(`the page is ${page.scrollWidth - width} px too wide`);
    if (scope.scrollWidth > scope.clientWidth && !hasBoard) faults.add("the screen scrolls sideways");
    if (hasBoard && !mayScroll && page.scrollHeight > innerHeight) {
      faults.add(`a screen with a board scrolls by ${page.scrollHeight - innerHeight} px`);
    }
  }

  // Text must lie within its button, and within whatever hides its overflow.
  function checkText(node) {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const middle = { top: text.top + text.height / 4, bottom: text.bottom - text.height / 4 };
    for (let box = node.parentElement; box !== scope.parentElement; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.overflowY === "auto" || style.textOverflow === "ellipsis" || !isShown(box)) return;
      const edges = box.getBoundingClientRect();
      const outside = sticksOut(text, edges, "left", "right") || sticksOut(middle, edges, "top", "bottom");
      if (outside && (style.overflowX !== "visible" || box.matches("button, label, .panel"))) {
        faults.add(`${nameOf(node.parentElement)} is clipped or spills`);
      }
    }
  }

  // A control is 44 px each way, unless its row has too many for the screen's width.
  function checkControl(control) {
    const box = control.getBoundingClientRect();
    const columns = getComputedStyle(control.parentElement).gridTemplateColumns.split(" ").length;
    const least = columns * 44 > width - 60 ? 24 : 44;
    if (Math.min(box.width, box.height) < least - 0.5) {
      faults.add(`${nameOf(control)} is only ${Math.round(box.width)}×${Math.round(box.height)}`);
    }
  }

  function checkSafeArea(element) {
    const box = element.getBoundingClientRect();
    const safe = { left: insets.left ?? 0, right: width - (insets.right ?? 0) };
    const scrolls = !hasBoard || mayScroll || element.closest(".scroll");
    const low = !scrolls && box.bottom > innerHeight - (insets.bottom ?? 0) + 1;
    if (low || box.top < (insets.top ?? 0) - 1 || sticksOut(box, safe, "left", "right")) {
      faults.add(`${nameOf(element)} is outside the safe area`);
    }
  }

  checkScrolling();
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.data.trim() && !walker.currentNode.parentElement.closest("svg")) checkText(walker.currentNode);
  }
  const controls = [...scope.querySelectorAll("button, a[href], summary, input, select, textarea")]
    .map(control => control.closest("label") ?? control)
    .filter(control => isShown(control) && !control.closest("[role=gridcell]"));
  controls.forEach(checkControl);
  [...controls, ...scope.querySelectorAll(".board")].forEach(checkSafeArea);
  return [...faults];
}
