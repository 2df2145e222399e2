/** The second collection, from easy to hard. */
export const COLLECTION: readonly string[] = [
  `
  #######
  #     #
  #@$ . #
  # $ . #
  #     #
  #######`,
];
