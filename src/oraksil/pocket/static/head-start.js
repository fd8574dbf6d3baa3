/** On a return visit, Python loads while the page does. On the first, Home gets the network first. */

import { isReturnVisit, loadWorker } from "./connection.js";

if (isReturnVisit()) loadWorker();
