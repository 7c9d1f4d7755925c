/** @param {HTMLElement} figure One animation: its generations are the groups of its picture. */
function makePlayer(figure) {
  /** @type {SVGGElement[]} */
  const frames = [...figure.querySelectorAll("g[data-caption]")];
  const slider = /** @type {HTMLInputElement} */ (figure.querySelector("input"));
  const caption = /** @type {HTMLElement} */ (figure.querySelector("figcaption"));
  const [play, back, step] = figure.querySelectorAll("button");
  let shown = 0;
  /** @type {number | undefined} */
  let timer;

  /** @param {number} index Wraps round at both ends. */
  function show(index) {
    frames[shown].setAttribute("display", "none");
    shown = (index + frames.length) % frames.length;
    frames[shown].removeAttribute("display");
    slider.value = String(shown);
    caption.textContent = frames[shown].dataset.caption ?? "";
    slider.setAttribute("aria-valuetext", caption.textContent);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(() => show(shown + 1), 120) : undefined;
    play.textContent = playing ? "Pause" : "Play";
  }

  /** @param {number} index */
  function stopAt(index) {
    setPlaying(false);
    show(index);
  }

  play.addEventListener("click", () => setPlaying(timer === undefined));
  back.addEventListener("click", () => stopAt(shown - 1));
  step.addEventListener("click", () => stopAt(shown + 1));
  slider.addEventListener("input", () => stopAt(Number(slider.value)));
}

document.querySelectorAll("figure").forEach((figure) => figure.matches(".player") && makePlayer(figure));
