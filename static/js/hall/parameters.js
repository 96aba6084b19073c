/** The parts of an address that belong to the projector, and not to the view that it shows. */
export const PROJECTOR_PARAMETERS = ["present", "hide"];
