brawl_library(client_panels USES client_map PRECOMPILE <imgui.h> <SFML/Graphics.hpp>)
