/**
 * A shaded shape is written once, as a clip path, and used three times: for its colour, its shade and its ink line.
 * Browsers build a hidden tree for each `<use>` in each copy of a figure, so this writes the paths out instead.
 * Compression takes the repeats away again.
 * @type {import("svgo").CustomPlugin}
 */
export const writeOutOutlines = {
  name: "write-out-outlines",
  fn() {
    /** @type {Map<string, string>} */
    const outlines = new Map();
    return {
      element: {
        enter(node, parent) {
          const { id, href = "", x, y, ...paint } = node.attributes;
          const d = outlines.get(href);
          if (paint.d && parent.type === "element" && parent.name === "clipPath") {
            outlines.set(`#${id}`, paint.d);
            node.attributes = paint;
          } else if (d) {
            node.name = "path";
            node.attributes = { d, ...paint, ...((x || y) && { transform: `translate(${x ?? 0} ${y ?? 0})` }) };
          }
        },
      },
    };
  },
};
