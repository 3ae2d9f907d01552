// On every page: unsaved text is sent at the next visit, and never outlasts a logout.
import { deliver, LOGOUT, shelve, shelved } from "./shelf.js";

const forms = document.querySelectorAll("form[data-logout]");
const user = forms[0]?.dataset.logout;
const token = () => forms[0].elements.csrfmiddlewaretoken.value;
const sendAll = () => Promise.all(shelved(user).map((entry) => deliver(entry, user, token())));

// A lesson's page does this itself, since it must also show the text.
if (user && !document.getElementById("lesson.status")) sendAll();

for (const form of forms) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await Promise.race([sendAll(), new Promise((resolve) => setTimeout(resolve, 4000))]);
    const unsent = shelved(user);
    if (unsent.length && !confirm(unsent[0][1].warning)) return;
    for (const [key] of unsent) shelve(key);
    // Other tabs hear of this and hide what they show.
    shelve(LOGOUT, user);
    shelve(LOGOUT);
    dispatchEvent(new Event(LOGOUT));
    form.submit();
  });
}

// Safari keeps pages served over plain HTTP for the back button in spite of "no-store". The next student must not see them.
addEventListener("pageshow", (event) => {
  if (user && event.persisted) {
    document.body.hidden = true;
    location.reload();
  }
});
