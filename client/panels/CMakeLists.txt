brawl_library(client_panels USES client_map client_control PRECOMPILE <imgui.h> <SFML/Graphics.hpp>)
