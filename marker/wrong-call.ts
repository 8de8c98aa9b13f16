/** A mistake in the call or in the files that it names. The command prints the sentence, and exits with 2. */
export class WrongCall extends Error {}
