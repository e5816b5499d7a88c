# What the packages hold. scripts/package makes them, and first writes the notices into `notices/`.
include(GNUInstallDirs)
set(notices "${PROJECT_BINARY_DIR}/notices")
get_property(fonts GLOBAL PROPERTY BRAWL_FONTS)

function(brawl_install_menu_entry)
  set(desktop deploy/desktop/interstellar-brawl)
  install(FILES ${desktop}.desktop DESTINATION share/applications COMPONENT client)
  install(FILES ${desktop}.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT client)
  install(FILES ${desktop}.xml DESTINATION share/mime/packages COMPONENT client)
endfunction()

if(BRAWL_BUNDLED)
  include(cmake/InstallBundle.cmake)
else()
  include(cmake/InstallDebian.cmake)
endif()
