/** Something could not be done, for a reason that the message tells the player. */
export class Refusal extends Error {}

/** One that another try may get past, so a page that meets it offers one. */
export class Setback extends Refusal {}

/** The player has given up a wait. */
export class Cancelled extends Setback {}
