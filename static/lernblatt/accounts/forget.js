// Safari keeps pages served over plain HTTP for the back button in spite of "no-store". The next student must not see them.
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    document.body.hidden = true;
    location.reload();
  }
});
