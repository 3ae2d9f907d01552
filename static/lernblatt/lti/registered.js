// The specification's signal that the platform may close this window or frame.
(window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
