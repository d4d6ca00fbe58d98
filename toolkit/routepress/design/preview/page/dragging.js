// Moves a place's handle over the board by pointer or by arrow keys. Positions are in millimetres.

const KEY_STEP_MM = 2;
const LEAST_DRAG_PX = 3;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** `drop(x, y)` resolves to whether the move was kept. */
export function draggable(handle, place, board, drop) {
  let { x, y } = place;
  let grabbed = null;

  function moveTo(newX, newY) {
    x = Math.min(Math.max(newX, 0), board.width);
    y = Math.min(Math.max(newY, 0), board.height);
    handle.style.left = `${(100 * x) / board.width}%`;
    handle.style.top = `${(100 * y) / board.height}%`;
  }

  async function release() {
    grabbed = null;
    if ((x !== place.x || y !== place.y) && !(await drop(x, y))) moveTo(place.x, place.y);
  }

  handle.addEventListener("pointerdown", (event) => {
    grabbed = event;
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!grabbed) return;
    const [across, down] = [event.pageX - grabbed.pageX, event.pageY - grabbed.pageY];
    const scale = board.width / handle.parentElement.clientWidth;
    if (Math.hypot(across, down) >= LEAST_DRAG_PX) moveTo(place.x + across * scale, place.y + down * scale);
  });
  handle.addEventListener("pointerup", release);
  handle.addEventListener("keydown", (event) => {
    if (event.key === "Enter") release();
    if (event.key === "Escape") moveTo(place.x, place.y);
    if (event.key in ARROWS) {
      event.preventDefault();
      moveTo(x + ARROWS[event.key][0] * KEY_STEP_MM, y + ARROWS[event.key][1] * KEY_STEP_MM);
    }
  });
  moveTo(x, y);
}
