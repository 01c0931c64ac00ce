// The worker of queens.html. It answers one request at a time.

import { answer, initSync } from "bindings";

onmessage = ({ data: { module, name, language, body } }) => {
  initSync({ module });
  postMessage(answer(name, language, body));
};
