// Zooms a flame graph to the chosen function, and shows its figures where there is no pointer.
for (const flame of document.querySelectorAll(".flame")) {
  const figures = document.createElement("p");
  figures.className = "flame-detail";
  flame.after(figures);
  const describe = (event) => {
    figures.textContent = event.target.title || figures.textContent;
  };
  flame.addEventListener("mouseover", describe);
  flame.addEventListener("focusin", describe);
  flame.addEventListener("click", (event) => {
    const chosen = event.target.closest("button");
    if (!chosen) return;
    describe(event);
    const zoomed = flame.querySelectorAll(".zoomed");
    for (const frame of zoomed) frame.classList.remove("zoomed");
    if (chosen.classList.contains("whole") && zoomed.length > 0) return;
    for (let frame = chosen.parentElement; frame; frame = frame.parentElement.closest(".frame")) {
      frame.classList.add("zoomed");
    }
  });
}
