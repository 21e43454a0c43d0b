/** Something could not be done, for a reason that the message tells the player. */
export class Refusal extends Error {}
