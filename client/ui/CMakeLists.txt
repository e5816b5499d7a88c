brawl_library(client_ui USES game PkgConfig::imgui PkgConfig::utf8proc sfml-graphics OpenGL::GL PRECOMPILE <imgui.h>)

function(brawl_find_font variable file)
  find_file(${variable} ${file} REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES opentype/inter truetype/droid inter rsms-inter-fonts droid google-droid-sans-fonts OTF TTF
                          truetype/wqy wqy-microhei-fonts wenquanyi/wqy-microhei)
  target_compile_definitions(client_ui PRIVATE ${variable}="${${variable}}")
endfunction()
brawl_find_font(BRAWL_FONT_REGULAR Inter-Regular.otf)
brawl_find_font(BRAWL_FONT_SEMIBOLD Inter-SemiBold.otf)
brawl_find_font(BRAWL_FONT_BOLD Inter-Bold.otf)
brawl_find_font(BRAWL_FONT_IDEOGRAPHS DroidSansFallbackFull.ttf)
brawl_find_font(BRAWL_FONT_HANGUL wqy-microhei.ttc)
