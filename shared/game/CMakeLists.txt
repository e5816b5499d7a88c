brawl_library(game FAST USES PkgConfig::toml PkgConfig::utf8proc)
# Production and battles run in every turn, and gain from the extra inlining and vectorising.
target_compile_options(game PRIVATE -O3)

file(GLOB rulesets CONFIGURE_DEPENDS "rulesets/*.toml")
brawl_embed(game built_in_rulesets ${rulesets})
file(GLOB maps CONFIGURE_DEPENDS "maps/*.toml")
brawl_embed(game built_in_maps ${maps})
brawl_embed(game look_alike_lists "${CMAKE_CURRENT_SOURCE_DIR}/look_alikes.txt")
