// simcord's page, made to scroll and to space its text as Discord does.
import "./simcord.js";

const style = new CSSStyleSheet();
// Opening a menu draws each picture again. One that shrank meanwhile would scroll the menu shut.
style.insertRule("img.embed-image { height: 240px }");
style.insertRule(`.embed-description > :is(.markdown-paragraph, ul) + .markdown-paragraph {
  margin-top: 1em;
}`);
document.adoptedStyleSheets.push(style);

const timeline = document.getElementById("channel-timeline");
const messages = document.getElementById("channel-message-list");
let newest;
new MutationObserver(() => {
  if (messages.lastElementChild !== newest) timeline.scrollTop = timeline.scrollHeight;
  newest = messages.lastElementChild;
}).observe(messages, { childList: true });
