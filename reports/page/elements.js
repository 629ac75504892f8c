// Making elements. Users' text goes in as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const count = (number) => number.toLocaleString("en");

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Browsers keep their clipboard from pages that are in a sandbox or come over plain HTTP.
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    const field = element("textarea", { value: text, className: "unseen" });
    document.body.append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused.focus({ preventScroll: true });
    return copied;
  }
}

// A block that shows a command, with a button that copies it.
function copyable(block, text) {
  const button = element("button", { type: "button", className: "copy" }, "Copy");
  button.setAttribute("aria-live", "polite");
  button.onclick = async () => {
    const copied = await copyText(text);
    if (!copied) getSelection().selectAllChildren(block);
    button.textContent = copied ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  };
  return element("div", { className: "command" }, block, button);
}
