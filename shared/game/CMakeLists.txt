brawl_library(game FAST USES PkgConfig::toml PkgConfig::utf8proc)

file(GLOB rulesets CONFIGURE_DEPENDS "rulesets/*.toml")
brawl_embed(game built_in_rulesets ${rulesets})
file(GLOB maps CONFIGURE_DEPENDS "maps/*.toml")
brawl_embed(game built_in_maps ${maps})
