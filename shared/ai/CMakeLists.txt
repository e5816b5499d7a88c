brawl_library(ai FAST USES game)

# In the order of `Family` in levels.cpp.
set(networks conquest.txt frontier.txt odyssey.txt)
list(TRANSFORM networks PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/policy/networks/")
brawl_embed(ai built_in_networks ${networks})
