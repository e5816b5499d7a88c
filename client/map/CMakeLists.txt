brawl_library(client_map FAST USES client_stage client_session PRECOMPILE <imgui.h> <SFML/Graphics.hpp>)
