// The HTML report in Chromium. `.ci/lab html` runs these. They are one process so that the browser starts only once.

import "./opening.js";
import "./links.js";
import "./filters.js";
import "./print.js";
