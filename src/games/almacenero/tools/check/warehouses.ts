// They keep to the original's shape: wider than high, and no box that starts beside two walls.

export const ROOM = `
  #######
  #     #
  # @ $ #
  #    .#
  #######`;

export const BOX_ON_EACH_SIDE = `
  ##########
  #       .#
  #       .#
  #   $   .#
  #  $@$  .#
  #   $    #
  #        #
  #        #
  ##########`;

export const BOX_AT_WALL = `
  ######
  #.   #
  #  @$#
  #    #
  ######`;

export const TWO_IN_A_ROW = `
  ########
  #     .#
  #@$$   #
  #     .#
  ########`;

export const GROUND = `
  #######
  # .   #
  # @x$ #
  #     #
  #######`;

export const ONE_OF_THREE = `
  ########
  #      #
  #@$.   #
  #   $$ #
  #    ..#
  ########`;

export const DRAWN_ON_DESTINATION = `
  #######
  #    .#
  #@* $ #
  #     #
  #######`;

/** Three boxes can cross the tile at 5 3, on which none of them starts. */
export const CROSSING = `
  ##########
  #     ...#
  #    $   #
  # $@$    #
  #        #
  #        #
  ##########`;

export const HALL = `
  #########
  #      .#
  #@$     #
  #       #
  #########`;

export const MIDDLE = `
  #######
  #     #
  #.@$  #
  #     #
  #######`;

export const INNER_CORNER = `
  ########
  #  #  .#
  #@$ #  #
  #      #
  ########`;

export const POTHOLE = `
  #######
  #    .#
  #@$x  #
  #     #
  #######`;

export const CORRIDOR = `
  #######
  #  # .#
  #@$   #
  #  #  #
  #######`;

export const DESTINATION_IN_CORNER = `
  #######
  # @$ .#
  # $ $ #
  #..   #
  #######`;

export const BOXES_BY_WALL = `
  ########
  #@$ $  #
  #    ..#
  ########`;

export const ONE_BOX = `
  ######
  #    #
  #@$. #
  #    #
  ######`;

export const TWO_BOXES = `
  #######
  #     #
  #@$.  #
  # $.  #
  #     #
  #######`;

export const NO_BORDER = `
  @    #
  # $  .
  #    #`;
