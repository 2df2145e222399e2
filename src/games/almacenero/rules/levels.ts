/** S1: the five warehouses of the campaign. */
export const LEVELS: readonly string[] = [
  // S3: pushed straight on, the near box stops in the doorway, and the other must go round.
  `
   ##### #####
  ##   ###   ##
  #  $        #
  #    ###    #
  # @$  .  .  #
  ##   ###   ##
   ##### #####`,
  // Three boxes share a small room, and get in the way of one another.
  `
   #########
  ##  #.#  ##
  #   #@#   #
  #    $    #
  ### $ $ ###
    #. # .#
    #######`,
  // From here on, the shortest way on a sound floor takes a fourth box over a pothole.
  `
  ###########
  #  #   #  #
  # $#. $   #
  #.    .#@##
  # $#. $   #
  #  #   #  #
  ###########`,
  // The tiles in the middle cannot carry every box.
  `
  #############
  #   ##.##   #
  #   @$$$    #
  ## ##. .## ##
   #. $ # $ .#
   ###     ###
     #######`,
  // Six boxes in a narrow room, and every pass counts.
  `
  #############
  #      #.  .#
  #  # .@$ # ##
  # ## $$    #
  #  # .$$$# ##
  #      #.  .#
  #############`,
];
