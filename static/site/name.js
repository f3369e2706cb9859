/** What the host calls the site. */

import { find } from "./dom.js";

export const SITE_NAME = find('meta[property="og:site_name"]', HTMLMetaElement).content;
