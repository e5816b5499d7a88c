brawl_library(client_ui USES game os PkgConfig::imgui PkgConfig::text_shaping PkgConfig::utf8proc sfml-graphics OpenGL::GL
              PRECOMPILE <imgui.h>)

# In the order that text/faces.cpp expects.
set(faces Inter-Regular.otf Inter-SemiBold.otf Inter-Bold.otf NotoColorEmoji.ttf)
foreach(script Hebrew Arabic Thai Devanagari Georgian Armenian Bengali Gujarati Gurmukhi Tamil Telugu Kannada Malayalam
               Sinhala Khmer Lao Myanmar Ethiopic)
  list(APPEND faces NotoSans${script}-Bold.ttf NotoSans${script}-Regular.ttf)
endforeach()
list(APPEND faces NotoSans-Regular.ttf DroidSansFallbackFull.ttf wqy-microhei.ttc NotoSansSymbols-Regular.ttf
     NotoSansSymbols2-Regular.ttf)
brawl_fonts(${faces})
list(JOIN faces "\",\"" face_files)
target_compile_definitions(client_ui PRIVATE BRAWL_FACE_FILES="${face_files}")
