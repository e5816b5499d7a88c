brawl_library(client_scenes USES client_stage client_session client_map client_panels
              PRECOMPILE <imgui.h> <SFML/Graphics.hpp>)
