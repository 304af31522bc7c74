// The problems on offer, and the addresses that name them.

/**
 * @typedef {object} Problem
 * @property {string} key
 * @property {string} title plain text
 * @property {string} language that it is really in
 * @property {number} level
 * @property {number} variants how many
 * @property {string} file that holds them
 * @property {string} preamble the name of the one that goes with it, unless it is reached through a sheet
 * @property {string} [convention] HTML that states its sheet's, if that is not the site's
 */

/**
 * @typedef {object} Group
 * @property {"sheet" | "topic"} kind
 * @property {string} name
 * @property {string} title plain text
 * @property {string[]} problems their keys
 * @property {string} preamble the name of a sheet's
 * @property {Record<string, string | undefined>} [leads] by a problem's key, the name of the preamble that also has the texts above it
 */

/**
 * @typedef {object} Catalogue
 * @property {Group[]} groups the teacher's sheets, then the bank's topics
 * @property {Problem[]} problems in the order of the groups
 * @property {Record<string, {html: string, convention: boolean, own: boolean} | undefined>} preambles
 * @property {string} convention HTML that states it
 */

/**
 * What an address names.
 * @typedef {object} Place
 * @property {Group} group
 * @property {number} level 0 for any
 * @property {Problem} [problem] which is of another group when it has been brought back
 */

/**
 * Returns a group's problems of one level, or for 0 of any.
 * @param {Catalogue} catalogue
 * @param {Group} group
 * @param {number} level
 */
export function problemsOf(catalogue, group, level) {
  return group.problems
    .flatMap((key) => catalogue.problems.find((problem) => problem.key === key) ?? [])
    .filter((problem) => level === 0 || problem.level === level);
}

/**
 * Returns the first group that has a problem.
 * @param {Catalogue} catalogue
 * @param {Problem} problem
 */
export function groupOf(catalogue, problem) {
  return catalogue.groups.find((group) => group.problems.includes(problem.key)) ?? catalogue.groups[0];
}

/**
 * Reads an address such as #problem=move-2d, #sheet=week-3 or #topic=vision&level=1.
 * @param {Catalogue} catalogue
 * @param {string} hash
 * @returns {Place & {named: boolean, unknown: boolean}} named says that it names a problem or a group; unknown, that the site lacks something that it names
 */
export function parseAddress(catalogue, hash) {
  const fields = new URLSearchParams(hash.slice(1));
  const problem = catalogue.problems.find(({ key }) => key === fields.get("problem"));
  const named = catalogue.groups.find(({ kind, name }) => fields.get(kind) === name);
  const asked = Number(fields.get("level"));
  /** @param {Group} candidate */
  const hasLevel = (candidate) => problemsOf(catalogue, candidate, asked).length > 0;
  const group = named ?? (problem ? groupOf(catalogue, problem) : catalogue.groups.find(hasLevel) ?? catalogue.groups[0]);
  const level = hasLevel(group) ? asked : 0;
  const unknown = (fields.has("problem") && !problem) || ((fields.has("sheet") || fields.has("topic")) && !named);
  return { group, level, problem, named: Boolean(problem ?? named) || level > 0, unknown };
}

/** @param {Place} place */
export function address({ group, level, problem }) {
  const fields = new URLSearchParams({ [group.kind]: group.name });
  if (level > 0) fields.set("level", String(level));
  if (problem) fields.set("problem", problem.key);
  return `#${fields}`.replaceAll("%2F", "/");
}
