// Lists each text with a plain letter that the page shows, says, or holds ready for a script, and where it is.
// biome-ignore format: evaluated as one expression, so it takes no semicolon
() => {
  const SPOKEN = /^(alt|title|label|placeholder|aria-(label|description|roledescription|valuetext|placeholder))$/;
  // Any other data attribute is taken to hold words.
  const FOR_SCRIPTS_ONLY = new Set(
    `address at bank deck direction dock events figure id move opens own phase place request shown status verdict`
      .split(/\s+/).map((name) => `data-${name}`),
  );
  const holdsWords = (name) => SPOKEN.test(name) || (name.startsWith("data-") && !FOR_SCRIPTS_ONLY.has(name));
  const showsValue = (element) => element.matches("textarea, input:not([type=hidden], [type=radio], [type=checkbox], [type=file])");

  const texts = [];
  const note = (where, text) => /[a-z]/i.test(text) && texts.push({ where, text: text.trim() });
  const read = (parent) => {
    for (const node of parent.childNodes) {
      if (node instanceof Text) note(`<${parent.localName}>`, node.data);
      if (!(node instanceof Element) || node.matches("script, style, code")) continue;
      for (const { name, value } of node.attributes) {
        if (holdsWords(name) && !["true", "false"].includes(value)) note(`<${node.localName} ${name}>`, value);
      }
      if (showsValue(node)) note(`<${node.localName} value>`, node.value);
      else if (node.matches("noscript")) read(new DOMParser().parseFromString(node.textContent, "text/html").body);
      else read(node instanceof HTMLTemplateElement ? node.content : node);
    }
  };
  read(document);
  return texts;
}
