// The calls of Google Identity Services that the site uses, answered by the local stand-in issuer.
(() => {
  const ACCOUNTS = ["ada@example.com", "grace@example.com", "alan@example.com"];
  const CHOSEN = "local-issuer.account";
  let config;

  function element(tag, properties, style = "", ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.style.cssText = style;
    made.append(...children);
    return made;
  }

  async function issue(email) {
    const reply = await fetch(`/local/google/token?${new URLSearchParams({ email })}`);
    localStorage.setItem(CHOSEN, email);
    config.callback({ credential: await reply.text() });
  }

  function pick() {
    const row =
      "display:block;width:100%;margin-top:8px;padding:11px;border:1px solid #888;border-radius:8px;text-align:left";
    const other = element(
      "input",
      {
        type: "email",
        required: true,
        ariaLabel: "Another address",
        placeholder: "Another address, then Enter",
      },
      row,
    );
    const choose = (email) => {
      dialog.close();
      issue(email);
    };
    const dialog = element(
      "dialog",
      { ariaLabel: "Local stand-in for Google", onclose: () => dialog.remove() },
      "margin:auto;width:min(22rem,92vw);padding:20px;border-radius:14px;background:#fff;color:#222;color-scheme:light",
      element("h2", {}, "font-size:20px;font-weight:600", "Local stand-in for Google"),
      element("p", {}, "font-size:14px", "This is not Google. On this machine, you can be anyone."),
      ...ACCOUNTS.map((email) => element("button", { onclick: () => choose(email) }, row, email)),
      element(
        "form",
        {
          onsubmit: (event) => {
            event.preventDefault();
            choose(other.value);
          },
        },
        "",
        other,
      ),
      element("button", { onclick: () => dialog.close() }, "margin-top:8px;padding:11px", "Cancel"),
    );
    document.body.append(dialog);
    dialog.showModal();
  }

  const id = {
    initialize(given) {
      config = given;
    },
    renderButton(parent) {
      const style =
        "width:100%;height:44px;border-radius:22px;background:#fff;color:#222;font-weight:600";
      const label = "Continue with Google (local stand-in)";
      parent.replaceChildren(element("button", { type: "button", onclick: pick }, style, label));
    },
    prompt() {
      const email = localStorage.getItem(CHOSEN);
      if (email && config.auto_select) issue(email);
    },
    disableAutoSelect: () => localStorage.removeItem(CHOSEN),
  };
  window.google = { accounts: { id } };
})();
