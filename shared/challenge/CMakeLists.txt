brawl_library(challenge USES ai)

file(GLOB challenges CONFIGURE_DEPENDS "built_in/*.toml")
brawl_embed(challenge challenge_files ${challenges})
