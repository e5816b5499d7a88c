# For scripts/bench-large-game.sh.
brawl_program(large-game USES client_panels engine)
