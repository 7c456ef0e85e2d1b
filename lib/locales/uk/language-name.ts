/** The optional noun after the name of a language, as in «іспанська мова». */
export const LANGUAGE_NAME_SUFFIX = / мова$/;
