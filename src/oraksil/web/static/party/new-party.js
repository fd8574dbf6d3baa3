/** @param {import("../router.js").Visit} _visit */
export async function open(_visit) {}
